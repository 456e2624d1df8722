#pragma once

#include "core/base/ids.h"

#include <map>

namespace adjutant {

enum class OptionKind { Value, Flag, Repeatable };

/// One choice that a rule set offers in words, as on the command line.
struct OptionSpec {
    std::string name;
    std::string help;
    OptionKind kind = OptionKind::Value;
    /// Of a flag: a word that may follow it, and is then its value.
    std::string word;
};

/// What the user typed for each option. A flag's value is "true" or "false".
class Options {
public:
    Options() = default;

    Options(std::initializer_list<std::pair<std::string, std::string>> values) {
        for (const auto& [name, value] : values) {
            add(name, value);
        }
    }

    void add(const std::string& name, std::string value) {
        values_[name].push_back(std::move(value));
    }

    bool has(const std::string& name) const { return values_.contains(name); }

    Strings all(const std::string& name) const { return has(name) ? values_.at(name) : Strings{}; }

    std::optional<std::string> get(const std::string& name) const {
        return has(name) ? std::optional(values_.at(name).back()) : std::nullopt;
    }

    const std::map<std::string, Strings>& values() const { return values_; }

    /// A copy in which the option has these values, or with none is left out.
    Options with(const std::string& name, Strings values) const {
        Options changed = *this;
        changed.values_.erase(name);
        if (!values.empty()) {
            changed.values_[name] = std::move(values);
        }
        return changed;
    }

    /// These leave `value` as it is when the option was not given.
    Result<> read(const std::string& name, bool& value) const;
    Result<> read(const std::string& name, int& value) const;

    template <NamedEnum E>
    Result<> read(const std::string& name, E& value) const {
        if (const auto text = get(name)) {
            ADJ_TRY(value, pickEnum<E>(name, *text));
        }
        return {};
    }

private:
    std::map<std::string, Strings> values_;
};

std::optional<bool> parseYesNo(std::string_view text);

} // namespace adjutant
