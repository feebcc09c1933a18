#pragma once

#include <optional>
#include <vector>

#include "solver/core/message.h"
#include "solver/core/topic.h"

namespace fliphop {

/// A number or a few words in an explanation's table. With a topic, it leads to its own explanation.
struct Entry {
    enum class Tone { Plain, Heading, Strong };

    Message text;
    Topic why = {};
    Tone tone = Tone::Plain;

    static Entry of(std::int64_t number, Topic topic = {}, Tone look = Tone::Plain) {
        return {Message::plain(std::to_string(number)), std::move(topic), look};
    }
    static Entry strong(std::int64_t number, Topic topic = {}) {
        return of(number, std::move(topic), Tone::Strong);
    }
    static Entry heading(Message words) { return {std::move(words), {}, Tone::Heading}; }
    static Entry sign(const char* symbol) { return {Message::plain(symbol)}; }
};

using EntryRow = std::vector<Entry>;

/// Why a number is what it is, in the position's own values. It is data: the window, a picture and a handout
/// each set it in their own way.
struct Explanation {
    /// A sentence, which with a topic is a link; or a table; or one row that is read as a formula.
    struct Block {
        Message text = {};
        Topic link = {};
        std::vector<EntryRow> rows = {};
    };

    Message title;
    std::vector<Block> blocks = {};
    Marks marks = {};
    bool askable = false;      ///< Its topic can be set as a question.
    bool illustrated = false;  ///< Its marks make a picture that needs no words beside it.
    std::string move = {};     ///< A legal move that it is about, which the user may want to play.

    void say(Message sentence) { blocks.push_back({.text = std::move(sentence)}); }
    void link(Message sentence, Topic topic) { blocks.push_back({std::move(sentence), std::move(topic)}); }
    void table(std::vector<EntryRow> rows) { blocks.push_back({.rows = std::move(rows)}); }
    void formula(EntryRow row) { table({std::move(row)}); }
};

/// The most rows that an explanation lists. Past that it sums them up.
constexpr std::size_t kMostExplainedRows = 12;

}  // namespace fliphop
