#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "tests/refusal.h"
#include "tests/solver/check/made_up.h"

namespace fliphop {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

void expectRows(std::initializer_list<const char*> texts, const std::string& rows = "5:8 100:31395",
                const Arguments& arguments = {}) {
    for (const char* text : texts) {
        std::string read;
        EXPECT_EQ(refusal([&] { read = rowsOf(text, arguments); }), "(accepted)") << text;
        EXPECT_EQ(read, rows) << text;
    }
}

TEST(UserTable, ReadsTablesAsPeopleMakeThem) {
    expectRows({
        "5 8\n100 31395\n",
        "  5     8\n100 31395",
        "5\t8\t\n100\t31395\t\n",
        "5,8\n100, 31395\n",
        "5;8;;\n;;;\n100;31395;;\n",
        "\"5\",\"8\"\n'100','31395'\n",
        "5,=\"8\"\n100,'31395\n",
        "N,W(N)\n5,8\nN,W(N)\n100,31395\n",
        ",n,value\n0,5,8\n1,100,31395\n",
        "N  seconds  W(N)\n5  0.1  8\n100  2.5  31395\n",
        "level distance table\n5 8\n100 31395\n",
        "W(N),N\n8,5\n31395,100\n",
        "2024 results\n\nn value\n5 8\n100 31395\n",
        "Problem,459\nN,W(N)\n5,8\n1e+02,31395\n",
        "wins;n\n8;5\n31395;100\n",
        "Small n\nResults (run 2),\n5 8\n100 31395\n",
        "5;8,000E+00\n100;3,1395E+04\n",
        "Problem 459\nW(N) for N = 5 to 100\nRun on 2024-03-01\n\nn value\n5 8\n100 31395\n",
        "Результати\nрозмір;кількість\n5;8\n100;31395\n",
        "# b-file 1 2\n5 8 # easy\n\n  \n100 31395\n#\n",
        "\uFEFF5 8\r\n100 31395\r\n",
        "5 8\r100 31395\r",
        "W(5) = 8\nW(10^2)=31,395\n",
        "a[5]: 8\na[1e2] -> 31395\n",
        "n=5 value=8\nn = 100, W(n) = 31395\n",
        "| n | W |\n|---|---|\n| 5 | 8 |\n| 100 | 31395 |\n",
        "{ \"rows\": [\n[\"5\", \"8\"],\n[\"100\", \"31395\"]\n]}\n",
        "(5, 8)\n(100, 31395)\n",
        "5 8\n100 31,395\n",
        "5,8\n100,\"31,395\"\n",
        "5,8\n100,31 395\n",
        "5 8\n100 31\u202F395\n",
        "5;8\n100;31'395\n",
        "5;8,00\n100;31.395,00\n",
        "5.0,8.0\n100.0,31395.0\n",
        "5.000000e+00 8.000000e+00\n1.000000e+02 3.139500e+04\n",
    });
}

TEST(UserTable, TellsAFunctionFromATypeThatWrapsANumber) {
    expectRows({"[(5, np.int64(8)), (100, np.int64(31395))]", "{5: np.int64(8), 100: np.int64(31395)}",
                "{np.int64(5): np.int64(8), np.int64(100): np.int64(31395)}", "5 Some(8)\n100 Some(31395)\n",
                "8 = W(5)\n31395 = W(100)\n", "count(5) = 8\ncount(100) = 31395\n",
                "5x5: 8\n100×100: 31395\n"});
}

TEST(UserTable, ARowOutsideTheTableOfAJsonFileIsReadToo) {
    expectRows({R"({"rows": [{"n": 5, "W": 8}], "final": {"n": 100, "W": 31395}})",
                R"({"final": {"n": 100, "W": 31395}, "rows": [{"n": 5, "W": 8}]})"});
}

TEST(UserTable, KeepsEveryDigitAndTheSign) {
    EXPECT_EQ(rowsOf("1.000.000;3.996.390.106.631"), "1000000:3996390106631");
    EXPECT_EQ(rowsOf("1 1\n18446744073709551616 -5"), "1:1 18446744073709551616:-5");
    EXPECT_EQ(rowsOf("1 1\n100,200 300"), "1:1 100200:300");
}

TEST(UserTable, NamesTheLineAndTheCause) {
    const std::vector<std::array<std::string, 3>> faults = {
        {"n,W\n1000000,3.99639E+12\n", "line 2: ", "rounded"},
        {"1;1\n1000000;3,99639E+12\n", "line 2: ", "rounded"},
        {"1.23457E+11 5\n", "line 1: ", "rounded"},
        {"5 4e12\n", "line 1: ", "rounded"},
        {"1 1\r\n\r\n2\r\n", "line 3: ", "one number"},
        {"1,1\n2,\n", "line 2: ", "one number"},
        {"1,1\n2,#VALUE!\n", "line 2: ", "spreadsheet's error"},
        {"1\t1\n12 345\t\n", "line 2: ", "one number"},
        {"1,1\n#REF!,5\n", "line 2: ", "spreadsheet's error"},
        {"2;2\n#ЗНАЧ!;9\n", "line 2: ", "spreadsheet's error"},
        {"########;9\n2;2\n", "line 1: ", "spreadsheet's error"},
        {"NaN 9\n2 2\n", "line 1: ", "damaged row"},
        {"W(1) = Error: out of memory\nW(2) = 0\n", "line 1: ", "damaged row"},
        {"N = 1: first player loses\nN = 3: 12\n", "line 1: ", "damaged row"},
        {"Case #: 2\nCase #2: 0\n", "line 1: ", "damaged row"},
        {"M(2,2) = 9\nM(4,4) = 9\n", "line 1: ", "--columns"},
        {"1 1\n  ..\n7 51\n", "line 2: ", "left out"},
        {"1 1\n…\n7 51\n", "line 2: ", "left out"},
        {"1 1\n⋮ ⋮\n7 51\n", "line 2: ", "left out"},
        {"[(1, 1), (2, 0), (3, 12), ..., (7, 51)]", "line 1: ", "left out"},
        {"1;1\n#NV;#NV\n3;12\n", "line 2: ", "spreadsheet's error"},
        {"Enter n: 1 9\n2 2\n", "line 1: ", "damaged row"},
        {"n,M(n)1,9\n2,2\n", "line 1: ", "damaged row"},
        {"1,timeout\nn,value\n2,2\n", "line 1: ", "damaged row"},
        {"1 0\n2 2\nN=20, r=8150\n", "line 3: ", "unlike the other rows"},
        {"0\n2\n1\n", "line 1: ", "--from"},
        {"[0, 2, 1, 4]", "line 1: ", "--from"},
        {"1 1\n2 2^2-1\n", "line 2: ", "not a number"},
        {"{\"1\": 0,\n\"2\": NaN}", "line 2: ", "JSON is damaged"},
        {"{\"1\": 0,\n", "line 2: ", "cut short"},
        {"1 1\n...\n9 81\n", "line 2: ", "left out"},
        {">101 0\n<001 0\n", "line 1: ", "--as trace"},
        {"100,31,395\n", "line 1: ", "--columns"},
        {"1 1\n100 31 395\n", "line 2: ", "unlike the other rows"},
        {"n,value,ok\n5,8,yes\n100,31,395,yes\n", "line 3: ", "the header has 3"},
        {"100,200 300\n", "line 1: ", "ambiguous"},
        {"100;31.395\n", "line 1: ", "ambiguous"},
        {"100;1.000\n", "line 1: ", "ambiguous"},
        {"1 1.5\n", "line 1: ", "whole number"},
        {"-1 1\n", "line 1: ", "negative"},
        {"n value\n1 abc\n2 0\n", "line 2: ", "damaged row"},
        {"l 1\n2 0\n", "line 1: ", "damaged row"},
        {"one,1\n2,0\n", "line 1: ", "damaged row"},
        {"1 1\nand so on\n", "line 2: ", "put # before it"},
        {"1" + std::string(20'000, ','), "line 1: ", "one number"},
        {"10^10^10 1\n", "line 1: ", "too large"},
        {std::string("1\0 \0001\0", 6), "line 1: ", "UTF-8"},
        {"100;31\xA0"
         "395\n",
         "line 1: ", "\"31?395\" (not UTF-8 text)"},
        {"1 failed\n2 failed\nn value\n5 8\n", "line 1: ", "damaged row"},
        {"n value\n1 failed\nn value\n5 8\n", "line 2: ", "damaged row"},
        {"1 1.5\nn value\n5 8\n", "line 1: ", "whole number"},
        {"# nothing\nn value\n", "line 2: ", "no rows"},
        {"", "the table is empty", ""},
    };
    for (const auto& fault : faults)
        EXPECT_THAT(refusal([&] { rowsOf(fault[0]); }), AllOf(StartsWith(fault[1]), HasSubstr(fault[2])))
            << fault[0];
}

TEST(UserTable, ReadsWhatPythonPrints) {
    expectRows({"[(5, 8), (100, 31395)]",
                "rows = [(5, 8),\n (100, 31395),\n]\n",
                "{5: 8, 100: 31395}",
                "{'5': 8, '100': 31395}",
                "{5: 8,\n 100: 31395}",
                "((5, 8), (100, 31395))",
                "dict_items([(5, 8), (100, 31395)])",
                "defaultdict(<class 'int'>, {5: 8, 100: 31395})",
                "[[    5     8]\n [  100 31395]]",
                "array([[5., 8.],\n [100., 31395.]])",
                "[(np.int64(5), np.int64(8)), (np.int64(100), np.int64(31395))]",
                "[{'n': 5, 'M': 8}, {'n': 100, 'M': 31395}]",
                "[Row(n=5, value=8), Row(n=100, value=31395)]",
                "     n      W\n0    5      8\n1  100  31395\n",
                "     n   best\n0    5      8\n1  100  31395\n",
                ",n,best\n0,5,8\n1,100,31395\n",
                "         W\nn\n5        8\n100  31395\n",
                "5          8\n100    31395\nName: W, dtype: int64\n",
                "|    |   n |     W |\n|---:|----:|------:|\n|  0 |   5 |     8 |\n|  1 | 100 | 31395 |\n",
                "+---+---+\n| n | W |\n+---+---+\n| 5 | 8 |\n| 100 | 31395 |\n+---+---+\n",
                "┌─────┬───┐\n│ n │ W │\n│ 5 │ 8 │\n│ 100 │ 31395 │\n└──┘\n",
                "- W(5) = 8\n* W(100) = 31395 (known)\n",
                "• 5 → 8\n• 100 → 31395 ✓\n",
                "1. W(5) = 8\n2. W(100) = 31395\n",
                "Case #5: 8\nCase #100: 31395\n",
                "for n = 5 the answer is 8\nfor n = 100 the answer is 31395\n",
                "W=8 n=5\nW=31395 n=100\n",
                "5 8 (took 0.1 s)\n100 31395\n",
                "5 8 0.001\n100 31395 2.5\n",
                "5 8 1e-05\n100 31395 2\n",
                "n=5 W=8 ms=3\nn=100 W=31395 ms=250\n",
                "[0.01s] 5 8\n[2.50s] 100 31395\n",
                "5;8;0,01\n100;31395;2,5\n",
                "5\t8\t3ms\n100\t31395\t250ms\n",
                "2024-03-01 12:30:45,123 INFO n=5 W=8\n2024-03-01 12:30:47,001 INFO n=100 W=31395\n",
                "[12:30:45] 5 8\n[12:30:47] 100 31395\n",
                "n,W(n),W(n)^3\n5,8,512\n100,31395,30944356954875\n",
                "n,who wins,value,note\n5,first,8,\n100,\"first, easily\",31395,slow\n",
                "n,best,seconds\n5,8,1\n100,31395,3\n"});
    expectRows({"0 5 8\n1 100 31395\n", "[[0, 5, 8], [1, 100, 31395]]",
                R"([{"id": 0, "x": 5, "y": 8}, {"id": 1, "x": 100, "y": 31395}])"},
               "5:8 100:31395", {{"columns", "2,3"}});
}

TEST(UserTable, ReadsJsonOfAnyLayout) {
    expectRows(
        {"[[5,8],[100,31395]]",
         "[\n [\n  5,\n  8\n ],\n [\n  \"100\",\n  \"31395\"\n ]\n]",
         R"({"5": 8, "100": 31395})",
         R"x({"W(5)": 8, "W(100)": 31395})x",
         R"([{"n": 5, "value": 8, "ok": true, "why": "a"}, {"value": 31395, "n": 100, "moves": [1, 2], "why": "b c"}])",
         "{\"n\": 5, \"W\": 8}\n{\"n\": 100, \"W\": 31395}\n",
         "[5, 8]\r\n[100, 31395]\r\n",
         R"([{"size": 5, "wins": 8}, {"size": 100, "wins": 31395}])",
         R"({"n": [5, 100], "W": [8, 31395]})",
         R"({"W": [8, 31395], "t": [0.1, 2], "n": [5, 100]})",
         R"({"n": {"0": 5, "1": 100}, "W": {"0": 8, "1": 31395}})",
         R"({"W": {"5": 8, "100": 31395}})",
         R"({"5": {"W": 8, "t": 1}, "100": {"W": 31395, "t": 2}})",
         R"({"0": {"n": 5, "W": 8}, "1": {"n": 100, "W": 31395}})",
         R"({"columns": ["W", "n"], "index": [0, 1], "data": [[8, 5], [31395, 100]]})",
         R"([["n", "W"], [5, 8], [100, 31395]])",
         R"({"problem": 459, "meta": {"threads": 4, "limit": 100}, "results": [{"n": 5, "W": 8}, {"n": 100, "W": 31395}], "seconds": 2.5})",
         R"({"meta": {"threads": 4}, "results": {"5": 8, "100": 31395}})",
         R"({"data": {"rows": [[5, 8], [100, 31395]]}})",
         R"({"schema": {"fields": [{"name": "n"}]}, "data": [{"index": 0, "n": 5, "W": 8}, {"index": 1, "n": 100, "W": 31395}]})",
         "\uFEFF[[5, 8.0], [100, 3.1395e4]]"});
    const std::string huge(6000, '7');
    EXPECT_EQ(rowsOf("[[5, " + huge + "]]"), "5:" + huge);
}

TEST(UserTable, ReadsValuesAlone) {
    expectRows({"8\n0\n31395\n", "8 0 31395", "8, 0, 31395, ...", "[8, 0, 31395]", "W = [8, 0,\n 31395]",
                "array([    8,     0, 31395])", "[    8     0 31395]", "%S A123456 8,0,\n%T A123456 31395\n",
                "A123456 ,8,0,31395,", "[1] 8 0\n[3] 31395\n", "Problem 459\nW(n)\n8\n0\n31,395\n",
                R"({"values": [8, 0, 31395], "range": [5, 7]})",
                "[np.int64(8), np.int64(0), np.int64(31395)]", "[8,0,31395]\n"},
               "5:8 6:0 7:31395", {{"from", "5"}});
    for (const char* text : {"8\nnan\n3\n", "None\n8\n", "8,,3", "[8, 0, ..., 3]", "8\n...\n3\n", "[8, null]",
                             "8 x 3", "8\n1.5\n", "Enter n: 8 0"})
        EXPECT_THAT(refusal([&] { rowsOf(text, {{"from", "5"}}); }), StartsWith("line ")) << text;
}

TEST(UserTable, RealTitlesPassWithTheirNumbersAndDates) {
    for (const std::string title : {"Project Euler 459",
                                    "problem 459",
                                    "Задача 459",
                                    "Flipping game 459",
                                    "Results for n = 1 to 100",
                                    "W(n), n = 1..100",
                                    "N = 100",
                                    "Table 1: first 20 values",
                                    "2024-03-01",
                                    "Run 2024-03-01 12:30",
                                    "01.03.2024 12:30:45",
                                    "March 1, 2024",
                                    "Mon Jan  4 12:23:02 UTC 2027",
                                    "Python 3.11.2 on 4 cores",
                                    "=== Test 2 ===",
                                    "Checked 20 values on 4 cores",
                                    "Enter the limit: 100",
                                    "########",
                                    "## 2 results",
                                    "#n,value",
                                    "// 1 2"}) {
        expectRows({(title + "\n5 8\n100 31395\n").c_str(), (title + "\nn,W\n5,8\n100,31395\n").c_str()});
        if (title != "N = 100") expectRows({(title + "\nW(5) = 8\nW(100) = 31395\n").c_str()});
    }
}

RC_GTEST_PROP(UserTable, ReadsTheSameHoweverTheTextIsCut, ()) {
    const auto text =
        *rc::gen::container<std::string>(rc::gen::elementOf(std::string("11223 ,;\"#([]=.e\r\n\n")));
    const TextSource byteByByte = [&](const ByteSink& sink, const RunContext&) {
        for (const char& byte : text) sink({&byte, 1});
    };
    const auto outcome = [](const TextSource& source) {
        std::string rows;
        const std::string error = refusal([&] { rows = rowsOf(source); });
        return rows + error;
    };
    RC_ASSERT(outcome(byteByByte) == outcome(givenText(text)));
}

}  // namespace
}  // namespace fliphop
