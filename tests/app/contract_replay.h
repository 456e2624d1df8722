#pragma once

#include "tests/app/program.h"

#include <QProcess>

#include <map>

namespace adjutant::test {

/// Takes the steps of one record in a copy of tests/data/contract/files. The README there lists
/// the kinds of step.
class Replay {
public:
    Replay();
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;

    ~Replay() { stopServing(); }

    /// What the step gives, as far as that is promised.
    Json take(const Json& step);

private:
    Json run(const std::string& line) const;
    Json serve(const std::string& line);
    Json ask(const Json& step) const;
    void stopServing();

    Program cli_;
    QProcess server_;
    /// By the seat's title.
    std::map<std::string, std::string> links_;
};

} // namespace adjutant::test
