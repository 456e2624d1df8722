#include "core/tables/labels.h"

namespace adjutant {

Labels::Labels(Pack& pack, Faults& faults) {
    TableReader reader(pack, "labels", faults);
    const auto extra = [&](std::size_t row, const std::string& column) {
        return reader.table().findColumn(column) ? reader.at(row, column, anyText())
                                                 : Sourced<std::string>{};
    };
    for (std::size_t row = 0; row < reader.rowCount(); ++row) {
        labels_[reader.rowId(row)] = {reader.at(row, "label", anyText()).value,
                                      split(extra(row, "also-typed").value, ";"),
                                      extra(row, "note")};
    }
}

std::string Labels::of(const std::string& id) const {
    const auto found = labels_.find(id);
    return found == labels_.end() || found->second.text.empty() ? asWords(id) : found->second.text;
}

Sourced<std::string> Labels::note(const std::string& id) const {
    const auto found = labels_.find(id);
    return found == labels_.end() ? Sourced<std::string>{} : found->second.note;
}

std::optional<std::string> Labels::match(std::string_view typed, const Strings& ids) const {
    if (std::ranges::count(ids, typed) > 0) {
        return std::string(typed);
    }
    auto found = itemsNamed(ids, typed, [](const std::string& id) { return Strings{id}; });
    if (found.empty()) {
        found = itemsNamed(ids, typed, [&](const std::string& id) {
            const auto label = labels_.find(id);
            Strings names = label == labels_.end() ? Strings{} : label->second.alsoTyped;
            if (label != labels_.end() && !label->second.text.empty()) {
                names.push_back(label->second.text);
            }
            return names;
        });
    }
    return found.empty() ? std::nullopt : std::optional(*found.front());
}

Result<std::string> Labels::pick(std::string_view what, std::string_view typed,
                                 const Strings& ids) const {
    if (auto id = match(typed, ids)) {
        return *id;
    }
    return badInput("unknown {} {}; choose from {}", what, inQuotes(typed), join(ids));
}

} // namespace adjutant
