#pragma once

#include <memory>
#include <string_view>

#include "solver/check/records.h"

namespace fliphop {

/// Whether the start of a text is that of JSON, or of JSON lines, sound or damaged.
bool startsAsJson(std::string_view start);

/// Streams JSON, or JSON lines, into records. Every function throws InputError.
class JsonRecords {
public:
    explicit JsonRecords(const RecordSink& sink);
    ~JsonRecords();

    void feed(std::string_view piece);
    void finish();

private:
    struct Parser;

    std::unique_ptr<Parser> m_parser;
};

}  // namespace fliphop
