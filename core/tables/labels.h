#pragma once

#include "core/tables/table_reader.h"

namespace adjutant {

/// How ids are shown, and what else may be typed for them.
class Labels {
public:
    Labels() = default;
    Labels(Pack& pack, Faults& faults);

    /// An id without a label is shown as words.
    std::string of(const std::string& id) const;

    template <class Tag>
    std::string of(const Id<Tag>& id) const {
        return of(id.text);
    }

    Sourced<std::string> note(const std::string& id) const;

    /// The one of `ids` that the user means, by id, label or other spelling.
    std::optional<std::string> match(std::string_view typed, const Strings& ids) const;
    /// As match, with a message that lists the choices.
    Result<std::string> pick(std::string_view what, std::string_view typed,
                             const Strings& ids) const;

private:
    struct Label {
        std::string text;
        Strings alsoTyped;
        Sourced<std::string> note;
    };

    std::map<std::string, Label> labels_;
};

template <class Item>
Strings idsOf(const std::vector<Item>& items) {
    Strings ids;
    for (const Item& item : items) {
        ids.push_back(item.id.text);
    }
    return ids;
}

/// The row with this id, or a message that lists the rows.
template <class Item, class Tag>
Result<const Item*> findById(std::string_view what, const std::vector<Item>& items,
                             const Id<Tag>& id) {
    const auto found = std::ranges::find(items, id, &Item::id);
    if (found != items.end()) {
        return &*found;
    }
    if (id.text.empty()) {
        return badInput("choose the {}: {}", what, join(idsOf(items)));
    }
    return badInput("unknown {} {}; choose from {}", what, inQuotes(id.text), join(idsOf(items)));
}

} // namespace adjutant
