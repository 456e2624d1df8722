#pragma once

#include "core/dice/resolution.h"
#include "core/republic/text/wording.h"

namespace adjutant::republic {

struct SkirmishBlock {
    static constexpr Chart chart = Chart::SkirmishBlock;
    SkirmisherId skirmisher;
    Picks picks;
    bool operator==(const SkirmishBlock&) const = default;
};

struct SkirmishBlockResult {
    bool blocked = false;
    auto operator<=>(const SkirmishBlockResult&) const = default;
};

Result<OneDie<SkirmishBlockResult>> prepare(const Charts& charts, const SkirmishBlock& block,
                                            Tracer tracer);
std::string action(const Charts& charts, const SkirmishBlock& block, const Names& names);
Verdict verdict(const Charts& charts, const SkirmishBlock& block, const SkirmishBlockResult& result,
                const Names& names);

} // namespace adjutant::republic
