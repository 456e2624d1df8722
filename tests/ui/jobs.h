#pragma once

#include "tests/ui/player.h"

namespace adjutant::test {

/// One of an umpire's jobs, in a game of 60 units or a campaign.
struct Job {
    std::string name;
    int mostActions = 0;
    /// How many phases into the game it starts.
    int phases = 0;
    /// Not counted.
    std::function<void(const Player&)> prepare;
    std::function<void(const Player&)> byMouse;
    std::function<void(const Player&)> byKeys;
    /// Worked by hand, and to be found on the result card.
    QString result;
    /// In place of the 60 units.
    std::function<Game()> game;
};

std::vector<Job> umpiresJobs();

/// 12 foraging losses, 8 reinforcements, 4 transfers and 4 changes of political points, in the
/// sample campaign.
void keepAMonthsBooks(const Player& player);
/// Several units are out of order at the start.
Game sixtyUnits(int phases);

struct JobDone {
    int actions = 0;
    QString result;
};

JobDone doJob(const Job& job, const std::function<void(const Player&)>& way);

} // namespace adjutant::test
