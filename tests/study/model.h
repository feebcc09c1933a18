#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "solver/study/chapter.h"

// What a study should do, in the plainest way: trees of moves, and whole copies for Undo.

namespace fliphop::model {

struct Node {
    std::string text;
    std::string note = {};
    std::vector<Node> next = {};  ///< The first is the main line.

    std::vector<Node>::iterator find(const std::string& move) {
        return std::ranges::find(next, move, &Node::text);
    }
    bool operator==(const Node&) const = default;
};

/// The moves from the start to a position.
using Path = std::vector<std::string>;

struct Work {
    std::string game;
    std::string chart;
    Arguments setup;
    std::string title;
    Node start;

    Node& at(const Path& path, std::size_t moves) {
        Node* node = &start;
        for (std::size_t move = 0; move < moves; ++move) node = &*node->find(path[move]);
        return *node;
    }
    bool operator==(const Work&) const = default;
};

struct File {
    std::string path;
    std::string text;  ///< As it was last read or written.
    int version = 0;
};

struct Document {
    std::vector<Work> chapters;
    std::size_t shown = 0;
    Path path = {};
    bool draft = false;
    int version = 0;
    std::shared_ptr<File> file = std::make_shared<File>();

    Work& work() { return chapters[shown]; }
    Node& node() { return work().at(path, path.size()); }
    void dropDraft() {
        if (std::exchange(draft, false)) chapters.pop_back();
    }
};

inline Node treeOf(const Chapter& chapter, std::size_t number) {
    Node node = {number == 0 ? "" : chapter.move(number).text, chapter.noteOf(number)};
    for (std::size_t later = 1; later <= chapter.moves.size(); ++later)
        if (chapter.move(later).parent == number) node.next.push_back(treeOf(chapter, later));
    return node;
}

inline Work workOf(const Chapter& chapter) {
    return {chapter.game, chapter.chart, chapter.setup, chapter.title, treeOf(chapter, 0)};
}

inline std::vector<Work> worksOf(const std::vector<Chapter>& chapters) {
    std::vector<Work> works(chapters.size());
    std::ranges::transform(chapters, works.begin(), workOf);
    return works;
}

inline Path pathOf(const Chapter& chapter) {
    Path path;
    for (const std::size_t move : chapter.lineTo(chapter.current)) path.push_back(chapter.move(move).text);
    return path;
}

}  // namespace fliphop::model
