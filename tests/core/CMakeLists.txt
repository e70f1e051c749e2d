foreach(subject geometry packet query resolver scene section)
    trammel_add_test(core_${subject}_test SOURCES ${subject}_test.cpp LIBRARIES trammel_test_support)
endforeach()
