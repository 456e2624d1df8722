#include "core/view/entry_view.h"

#include "core/base/numbers.h"

namespace adjutant {

std::string rollText(const EntryView& view) {
    if (view.dice.empty() && !view.total) {
        return {};
    }
    const char* const dice = view.dice.size() == 1 ? "die " : "dice ";
    return join({view.total ? fmt::format("total {}", *view.total) : dice + diceText(view.dice),
                 view.chance ? percentText(*view.chance) + " chance" : ""},
                " · ");
}

std::string footnoteText(const EntryView& view, const std::string& standing) {
    return join({rollText(view), view.standIns ? "rests on a stand-in" : "", standing}, " · ");
}

std::string entryLine(const EntryView& view, const std::string& standing) {
    const std::string footnote = footnoteText(view, standing);
    return fmt::format("{}. {}{}", toInt(view.number), view.sentence,
                       footnote.empty() ? "" : " [" + footnote + "]");
}

} // namespace adjutant
