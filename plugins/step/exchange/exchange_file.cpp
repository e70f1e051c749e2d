#include "plugins/step/exchange/exchange_file.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/base/ascii.h"

namespace trammel::step {
namespace {

constexpr size_t kChunkSize = size_t{256} << 10;
constexpr size_t kBytesPerEntity = 48;  // a low guess

// The ";" that ends the statement, or `end`.
const char* statementEnd(const char* text, const char* end) {
    while (text < end) {
        text += std::strcspn(text, ";'/");
        if (*text == ';') return text;
        if (*text == '\'') {
            // Most strings are empty or a few letters long.
            do ++text;
            while (text < end && *text != '\'');
        }
        text = *text == '/' && text[1] == '*' ? skipComment(text) : text + 1;
    }
    return end;
}

bool startsWithWord(const char* text, const char* end, std::string_view word) {
    return lowerAscii({text, std::min<size_t>(word.size(), end - text)}) == word;
}

}  // namespace

// Chunks are scanned in parallel, each from the first thing in it that looks like an entity. That may lie inside a
// string or a comment, which shows when the chunk before does not end there; such a chunk is scanned again.
class Indexer {
public:
    explicit Indexer(ExchangeFile& file) : file_(file), begin_(file.text_.begin()), end_(file.text_.end()) {}

    void run() {
        std::vector<Chunk> chunks(file_.text_.size() / kChunkSize + 1);
        const auto limitOf = [&](size_t i) { return begin_ + std::min(file_.text_.size(), (i + 1) * kChunkSize); };
        tbb::parallel_for(size_t{0}, chunks.size(), [&](size_t i) {
            chunks[i] = scan(i == 0 ? begin_ : guessStart(limitOf(i - 1), limitOf(i)), limitOf(i));
        });
        for (size_t i = 1; i < chunks.size(); ++i) {
            if (chunks[i].start != chunks[i - 1].stop) chunks[i] = scan(chunks[i - 1].stop, limitOf(i));
        }
        merge(chunks);
    }

private:
    struct Chunk {
        const char* start = nullptr;
        const char* stop = nullptr;  // where the first statement of the next chunk starts
        std::vector<ExchangeFile::Entry> entries;
        std::vector<std::pair<Type, const char*>> header;
        Id highest = 0;
        size_t strays = 0;
        bool sawEnd = false;
    };

    static const char* guessStart(const char* from, const char* limit) {
        for (const char* at = from; (at = static_cast<const char*>(std::memchr(at, '#', limit - at))) != nullptr;
             ++at) {
            const char* behind = at + 1;
            takeDigits(behind);
            if (behind[std::strspn(behind, " ")] == '=') return at;
        }
        return limit;
    }

    Chunk scan(const char* start, const char* limit) const {
        Chunk chunk{start};
        chunk.entries.reserve(kChunkSize / kBytesPerEntity);
        const char* at = skipBlanks(start);
        while (at < limit) {
            const char* statement = at;
            ExchangeFile::Entry entry{};
            if (*at == '#') {
                entry.id = takeDigits(++at);
                at = skipBlanks(at);
            }
            if (entry.id != 0 && *at == '=') {
                at = skipBlanks(at + 1);
                const Type type = *at == '(' ? Type::Complex : takeType(at);
                entry.place =
                    static_cast<uint64_t>(at - begin_) << ExchangeFile::kTypeBits | static_cast<uint64_t>(type);
            } else {
                noteOther(statement, chunk);
            }
            at = statementEnd(at, end_);
            if (at == end_) break;
            if (entry.place != 0) chunk.entries.push_back(entry);
            chunk.highest = std::max(chunk.highest, entry.id);
            at = skipBlanks(at + 1);
        }
        chunk.stop = at;
        return chunk;
    }

    void noteOther(const char* statement, Chunk& chunk) const {
        chunk.sawEnd = chunk.sawEnd || startsWithWord(statement, end_, "end-iso-10303-21");
        chunk.strays += *statement == '#' ? 1 : 0;
        const Type type = takeType(statement);
        if (isAnyOf(type, Type::FileName, Type::FileSchema)) chunk.header.emplace_back(type, statement);
    }

    void merge(std::vector<Chunk>& chunks) {
        constexpr size_t kDenseSlack = 4;
        size_t count = 0;
        Id highest = 0;
        for (const Chunk& chunk : chunks) {
            count += chunk.entries.size();
            highest = std::max(highest, chunk.highest);
        }
        file_.dense_.assign(std::min<size_t>(highest, kDenseSlack * count) + 1, ExchangeFile::kMissing);
        for (Chunk& chunk : chunks) {
            for (const ExchangeFile::Entry& entry : std::exchange(chunk.entries, {})) add(entry);
            file_.header_.insert(file_.header_.end(), chunk.header.begin(), chunk.header.end());
            file_.strays_ += chunk.strays;
            file_.cutShort_ = file_.cutShort_ && !chunk.sawEnd;
        }
        std::ranges::sort(file_.sparse_, {},
                          [](const ExchangeFile::Entry& entry) { return std::pair(entry.id, entry.place); });
    }

    void add(const ExchangeFile::Entry& entry) {
        if (entry.id >= file_.dense_.size()) {
            file_.sparse_.push_back(entry);
        } else if (file_.dense_[entry.id] == ExchangeFile::kMissing) {
            file_.dense_[entry.id] = entry.place;
        } else {
            ++file_.strays_;
            return;
        }
        const uint64_t type = entry.place & ExchangeFile::kTypeMask;
        if (type < file_.lists_.size()) file_.lists_[type].push_back(entry.id);
    }

    ExchangeFile& file_;
    const char* begin_;
    const char* end_;
};

Result<ExchangeFile> ExchangeFile::index(std::string_view text, std::shared_ptr<const void> owner) {
    constexpr size_t kPreamble = 1 << 16;
    const std::string head = lowerAscii(text.substr(0, std::min(kPreamble, text.substr(0, kPreamble).find("DATA;"))));
    const size_t start = head.find("iso-10303-21");
    if (start == std::string::npos) {
        if (head.find(std::string_view("i\0s\0o\0-", 7)) != std::string::npos)
            return fail("it was saved as UTF-16, and STEP must be ASCII or UTF-8");
        return fail("it is no STEP file: it does not begin with ISO-10303-21");
    }
    ExchangeFile file;
    file.text_ = text.substr(start);
    file.owner_ = std::move(owner);
    Indexer(file).run();
    return file;
}

uint64_t ExchangeFile::findSparse(Id id) const {
    const auto found = std::ranges::lower_bound(sparse_, id, {}, &Entry::id);
    return found != sparse_.end() && found->id == id ? found->place : kMissing;
}

std::optional<Attributes> ExchangeFile::as(Id id, Type type) const {
    const Entity entity = (*this)[id];
    if (entity.type == Type::Complex) return entity.part(type);
    return entity.type == type ? std::optional<Attributes>(entity) : std::nullopt;
}

std::vector<Id> ExchangeFile::everyId() const {
    std::vector<Id> ids;
    for (Id id = 0; id < dense_.size(); ++id) {
        if (dense_[id] != kMissing) ids.push_back(id);
    }
    for (const Entry& entry : sparse_) ids.push_back(entry.id);
    return ids;
}

std::optional<Attributes> ExchangeFile::header(Type type) const {
    const auto found = std::ranges::find(header_, type, &std::pair<Type, const char*>::first);
    return found != header_.end() ? std::optional(Attributes(0, found->second, text_.end())) : std::nullopt;
}

std::string_view ExchangeFile::textOf(Id id) const {
    if (typeOf(id) == Type::Missing) throw Damage(id, "is missing");
    const size_t attributes = find(id) >> kTypeBits;
    return {&text_[text_.rfind('=', attributes) + 1], statementEnd(&text_[attributes], text_.end())};
}

}  // namespace trammel::step
