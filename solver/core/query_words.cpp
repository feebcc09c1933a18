#include "solver/core/query_words.h"

#include <algorithm>
#include <utility>

#include "solver/core/text.h"

namespace fliphop {

std::string joinQuoted(const std::vector<std::string>& words) {
    const auto harmless = [](char c) {
        return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
               std::string_view("_+,./:=@%-").contains(c);
    };
    std::string line;
    for (const std::string& word : words) {
        const char* const quote = !word.empty() && std::ranges::all_of(word, harmless) ? "" : "'";
        line.append(line.empty() ? "" : " ").append(quote);
        for (const char c : word) c == '\'' ? line += R"('\'')" : line += c;
        line += quote;
    }
    return line;
}

std::vector<std::string> splitQuoted(std::string_view line) {
    std::vector<std::string> words;
    bool inWord = false;
    while (!line.empty()) {
        if (const std::size_t blank = leadingBlank(line)) {
            line.remove_prefix(blank);
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) words.emplace_back();
        std::size_t taken = line.size() > 1 && line[0] == '\\' ? 2 : 1;
        if (line[0] == '\'' || line[0] == '"') {
            taken = line.find(line[0], 1) + 1;
            if (taken == 0)
                throw InputError(
                    Message("the quotation mark before %1 is never closed", inQuotes(line.substr(1))));
            words.back() += line.substr(1, taken - 2);
        } else {
            words.back() += line[taken - 1];
        }
        line.remove_prefix(taken);
    }
    return words;
}

Arguments readWords(const Query& query, std::span<const std::string> words) {
    const std::vector<Parameter> accepted = query.accepted();
    auto positional = accepted.begin();
    const auto positionalIsDue = [&] {
        return positional != accepted.end() && positional->kind == Parameter::Kind::Positional;
    };
    Arguments arguments;
    for (auto word = words.begin(); word != words.end();) {
        const std::string typed = *word++;
        if (!typed.starts_with("--")) {
            if (!positionalIsDue())
                throw InputError(Message("%1 is one word too many for %2", inQuotes(typed), query.name));
            arguments.set((positional++)->name, typed);
            continue;
        }
        const std::size_t equals = typed.find('=');
        const auto option = std::ranges::find_if(accepted, [&](const Parameter& parameter) {
            return parameter.kind != Parameter::Kind::Positional &&
                   parameter.option() == typed.substr(0, equals);
        });
        if (option == accepted.end())
            throw InputError(Message("%1 is not an option of %2", inQuotes(typed), query.name));
        std::string value = equals == std::string::npos ? "" : typed.substr(equals + 1);
        if (!option->isFlag() && equals == std::string::npos) {
            if (word == words.end()) throw InputError(Message("%1 needs a value", typed));
            for (value = *word++; !positionalIsDue() && word != words.end() && !word->starts_with("--");)
                value += ' ' + *word++;
        }
        const bool again = option->repeats && arguments.has(option->name);
        arguments.set(option->name, again ? arguments.text(option->name) + '\n' + value : value);
    }
    return arguments;
}

}  // namespace fliphop
