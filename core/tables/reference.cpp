#include "core/tables/reference.h"

#include "core/base/numbers.h"
#include "core/tables/modifier_menu.h"

#include <set>

namespace adjutant {

void addModifiers(ReferenceSection& section, const std::string& heading,
                  const std::vector<const ChartModifier*>& modifiers) {
    DisplayTable list{{{.text = heading, .heading = true}}};
    std::set<const ChartModifier*> done;
    for (const ChartModifier* first : modifiers) {
        for (const ChartModifier* each : modifiers) {
            if ((each == first || (!first->group.empty() && each->group == first->group)) &&
                done.insert(each).second) {
                const Cell value{valueText(*each), each->value.standIn};
                list.push_back({{(each == first ? "" : "or ") + each->label},
                                {.text = value.marked(), .standIn = value.standIn}});
            }
        }
    }
    if (!modifiers.empty()) {
        section.lists.push_back(std::move(list));
    }
}

} // namespace adjutant
