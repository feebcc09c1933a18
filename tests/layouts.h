#pragma once

#include <string>
#include <vector>

#include "solver/core/arguments.h"

namespace fliphop {

/// A way that programs print a table. In `row`, N stands for n, V for the value and I for the row's index.
struct Layout {
    const char* name;
    std::string head;
    std::string row;
    std::string between;
    std::string tail;
    Arguments arguments = {};

    std::string spell(std::size_t index, const std::string& key, const std::string& value) const {
        std::string text;
        for (const char c : row)
            c == 'N'   ? text += key
            : c == 'V' ? text += value
            : c == 'I' ? text += std::to_string(index)
                       : text += c;
        return text;
    }
};

inline const std::vector<Layout>& layouts() {
    static const std::vector<Layout> all = {
        {"plain", "", "N V", "\n", "\n"},
        {"csv", "n,value\r\n", "N,V", "\r\n", "\r\n"},
        {"quoted", "Problem 391\n\"n\";\"value\"\n", "\"N\";\"V\"", "\n", ""},
        {"floats", "", "N.0\tV.0", "\n", "\n"},
        {"call", "Run on 2024-03-01\n", "M(N) = V", "\n", "\n"},
        {"bullets", "", "- M(N) = V (known)", "\n", "\n"},
        {"labels", "", "n=N value=V time=0.25s", "\n", "\n"},
        {"prose", "", "for N the answer is V", "\n", "\n"},
        {"timed", "", "N V 0.013", "\n", "\n"},
        {"remarks", "", "N: V (took 2 s)", "\n", "\n"},
        {"frame", "    n  value\n", "I    N    V", "\n", "\n"},
        {"frame_csv", ",n,value,ok\n", "I,N,V,yes", "\n", "\n"},
        {"markdown", "| n | value |\n|---|---|\n", "| N | V |", "\n", "\n"},
        {"columns", "", "I N V", "\n", "\n", {{"columns", "2,3"}}},
        {"tuples", "rows = [", "(N, V)", ", ", "]\n"},
        {"numpy", "[", "(N, np.int64(V))", ", ", "]\n"},
        {"dict", "{", "N: V", ", ", "}\n"},
        {"dicts", "[", "{'n': N, 'value': V}", ",\n ", "]\n"},
        {"json_lists", "[", "[N, V]", ", ", "]"},
        {"json_dict", "{\n", "  \"N\": V", ",\n", "\n}\n"},
        {"json_pretty", "{\n  \"rows\": [\n", "    [\n      \"N\",\n      \"V\"\n    ]", ",\n", "\n  ]\n}\n"},
        {"json_records", "[", R"({"n": N, "value": V, "t": 0.5})", ", ", "]"},
        {"json_lines", "", R"({"n": N, "value": V})", "\n", "\n"},
        {"values", "", "V", "\n", "\n", {{"from", "1"}}},
        {"value_list", "[", "V", ", ", "]\n", {{"from", "1"}}},
        {"oeis", "%S A123456 ", "V", ",", "\n", {{"from", "1"}}}};
    return all;
}

}  // namespace fliphop
