#pragma once

#include "core/base/json.h"
#include "core/base/options.h"

#include <functional>
#include <ostream>

namespace adjutant::cli {

/// One run of a command. Its positional arguments are among the options, under their names.
struct Call {
    Options options;
    std::ostream& out;
    std::ostream& err;

    bool flag(const std::string& name) const { return options.get(name) == "true"; }

    std::string argument(const std::string& name) const { return options.get(name).value_or(""); }

    /// A line on stderr, such as "warning: …".
    void tell(std::string_view kind, std::string_view text) const {
        err << kind << ": " << oneLine(text) << '\n';
    }

    /// Prints one or the other, as --json says.
    Result<> print(const Json& json, const Strings& lines) const {
        if (flag("json")) {
            out << jsonText(json) << '\n';
        } else {
            for (const auto& line : lines) {
                out << line << (line.empty() ? "" : "\n");
            }
        }
        return {};
    }
};

struct CommandSpec {
    /// "republic artillery"
    std::string name;
    std::string help;
    Strings arguments;
    std::vector<OptionSpec> options;
    /// An error with no message means that the command has printed its own.
    std::function<Result<>(const Call&)> run;
};

using Commands = std::vector<CommandSpec>;

Commands ruleSetChartCommands();
Commands rollCommands();
Commands eiaCommands();
Commands gameCommands();
Commands unitCommands();
Commands rosterCommands();
Commands amendCommands();
Commands chartCommands();
Commands logCommands();
Commands serveCommands();

} // namespace adjutant::cli
