#pragma once

#include "core/rules/republic/units/vocabulary.h"

namespace adjutant::republic {

/// Turns a row as its owner wrote it into a line that a RosterReader reads, with a notice of
/// whatever it guesses, converts or keeps only as a note.
class Interpreter {
public:
    struct Setting {
        std::optional<Clock> clock;
        /// The column is headed "leader", or "gun", so that a word in it is no mere remark.
        bool hasLeaderColumn = false;
        bool hasGunColumn = false;
        /// The file's own spelling of the side for which it also says CSA.
        std::string confederate;
    };

    Interpreter(const Charts& charts, const Vocabulary& words, const RosterChoices& choices,
                Setting setting, LineNotices& notices)
        : charts_(charts), words_(words), choices_(choices), setting_(std::move(setting)),
          notices_(notices) {}

    /// Adds to the row's faults where no line could show them.
    RosterLine read(RosterRow& row);

    bool needsStart() const { return needsStart_; }

private:
    std::string& cell(RosterColumn column) { return line_[column]; }

    void tell(const std::string& sentence) { notices_.add(number_, sentence); }

    void keepAsNote(std::string& text, const std::string& why);
    void supply(RosterColumn column);
    void translate(RosterColumn column);
    void readSide();
    void sortStrengths();
    void readKind();
    void readLeader();
    void readTroops(const Profile& kind, RosterRow& row);
    void readBases(const Profile& kind, RosterRow& row);
    void readArrives();

    const Charts& charts_;
    const Vocabulary& words_;
    const RosterChoices& choices_;
    Setting setting_;
    LineNotices& notices_;
    bool needsStart_ = false;

    int number_ = 0;
    RosterLine line_;
    std::string men_;
    std::string guns_;
};

} // namespace adjutant::republic
