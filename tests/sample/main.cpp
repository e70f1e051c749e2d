// Writes the sample model, a mini excavator in a digging pose.
#include <Message.hxx>
#include <Message_Messenger.hxx>
#include <Standard_Failure.hxx>
#include <exception>
#include <iostream>

#include "excavator.h"
#include "solids.h"
#include "step_file.h"

namespace trammel::sample {
namespace {

// Turns the boom's side towards the isometric camera.
constexpr double kSlewAngle = 16;

ProductRef makeExcavator() {
    const Fittings fittings = makeFittings();
    return assembly("Excavator", {single(makeUndercarriage(fittings)),
                                  single(makeUpperStructure(fittings), at(0, 0, kSlewHeight) * aboutZ(kSlewAngle))});
}

}  // namespace
}  // namespace trammel::sample

int main(int argc, char** argv) {
    if (argc != 2 || argv[1][0] == '-') {
        std::cerr << "Usage: trammel-make-sample OUT.step\n";
        return 2;
    }
    try {
        Message::DefaultMessenger()->ChangePrinters().Clear();
        trammel::sample::writeStep(*trammel::sample::makeExcavator(), argv[1]);
        return 0;
    } catch (const Standard_Failure& failure) {
        std::cerr << argv[1] << ": " << failure << '\n';
    } catch (const std::exception& error) {
        std::cerr << argv[1] << ": " << error.what() << '\n';
    }
    return 1;
}
