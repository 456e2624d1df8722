#include "app/cli/cli.h"

#include "app/cli/readers.h"

#include <CLI/CLI.hpp>

namespace adjutant::cli {
namespace {

constexpr int refused = 2;

Commands allCommands() {
    Commands all;
    for (const auto group :
         {ruleSetChartCommands, eiaCommands, rollCommands, gameCommands, rosterCommands,
          unitCommands, amendCommands, chartCommands, logCommands, serveCommands}) {
        std::ranges::move(group(), std::back_inserter(all));
    }
    for (CommandSpec& command : all) {
        if (std::ranges::count(command.options, chartsOption.name, &OptionSpec::name) > 0) {
            command.options.push_back(encodingOption);
        }
        if (std::ranges::count(command.options, encodingOption.name, &OptionSpec::name) > 0) {
            command.options.push_back(tabOption);
        }
        command.options.push_back({"json", "Print one JSON object", OptionKind::Flag});
    }
    return all;
}

std::string groupHelp(const std::string& group) {
    static const std::map<std::string, std::string> help{
        {"republic", "Resolve a Republic chart"},
        {"eia", "Fight an Empires in Arms battle, or work out its odds"},
        {"roster", "Check or export an order of battle"},
        {"unit", "Add to or change a game's units"},
        {"formation", "Change a division, a corps or an army in one step"},
        {"charts", "Export, check or change chart tables"}};
    return help.at(group);
}

CLI::App* declare(CLI::App& program, const CommandSpec& command) {
    const Strings words = split(command.name, " ");
    CLI::App* parent = &program;
    if (words.size() > 1) {
        const auto known = program.get_subcommands(
            [&](const CLI::App* group) { return group->get_name() == words[0]; });
        parent = known.empty()
                     ? program.add_subcommand(words[0], groupHelp(words[0]))->require_subcommand(1)
                     : known.front();
    }
    CLI::App* parser = parent->add_subcommand(words.back(), command.help)->allow_extras();
    for (const auto& argument : command.arguments) {
        CLI::Option* place = parser->add_option(argument)->required();
        if (argument.ends_with("...")) {
            place->expected(1, -1)->allow_extra_args();
        }
    }
    for (const OptionSpec& option : command.options) {
        if (option.kind == OptionKind::Flag) {
            parser->add_flag("--" + option.name, option.help);
        } else {
            parser->add_option("--" + option.name)
                ->description(option.help)
                ->type_name("VALUE")
                ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
        }
    }
    return parser;
}

/// Spells the command's words as declared, so that "Skirmish Attack" finds skirmish-attack.
Result<> spellCommand(const Commands& commands, Strings& arguments) {
    std::string prefix;
    for (std::size_t depth = 0;; ++depth) {
        Strings choices;
        for (const CommandSpec& command : commands) {
            if (!command.name.starts_with(prefix)) {
                continue;
            }
            const std::string word = split(command.name, " ").at(depth);
            if (std::ranges::count(choices, word) == 0) {
                choices.push_back(word);
            }
        }
        if (choices.empty()) {
            return {};
        }
        const auto* const what = prefix == "republic " ? "chart" : "command";
        if (depth == arguments.size()) {
            return badInput("name a {}: {}; --help tells more", what, join(choices));
        }
        std::string& typed = arguments[depth];
        if (typed == "--help" || typed == "-h" || typed == "--version") {
            return {};
        }
        const auto found = std::ranges::find(choices, matchKey(typed), matchKey);
        if (found == choices.end()) {
            return badInput("unknown {} {}; choose from {}", what, inQuotes(typed), join(choices));
        }
        typed = *found;
        prefix += typed + " ";
    }
}

/// The parser would take the word after a flag for an argument.
void joinFlagsToWords(const Commands& commands, Strings& arguments) {
    for (const CommandSpec& command : commands) {
        for (const OptionSpec& option : command.options) {
            if (option.word.empty()) {
                continue;
            }
            if (const auto found =
                    std::ranges::search(arguments, Strings{"--" + option.name, option.word})) {
                found.front() += "=" + option.word;
                arguments.erase(found.begin() + 1);
            }
        }
    }
}

Result<Options> collect(const CLI::App& parser, const CommandSpec& command) {
    Strings extras = parser.remaining();
    std::erase(extras, "--");
    if (!extras.empty()) {
        Strings names;
        for (const OptionSpec& option : command.options) {
            names.push_back("--" + option.name);
        }
        return badInput("{} does not take {}; its options are {}", command.name,
                        inQuotes(extras.front()), join(names));
    }
    Options options;
    for (const auto& argument : command.arguments) {
        for (const std::string& value : parser.get_option(argument)->results()) {
            options.add(argument, value);
        }
    }
    for (const OptionSpec& option : command.options) {
        const auto& values = parser.get_option("--" + option.name)->results();
        if (option.kind == OptionKind::Value && values.size() > 1) {
            return badInput("--{} is given more than once", option.name);
        }
        for (const auto& value : values) {
            const auto yes = parseYesNo(value);
            const bool isYesOrNo =
                option.kind == OptionKind::Flag && (value.empty() || value != option.word);
            if (isYesOrNo && !yes) {
                return badInput("--{} is yes or no, not {}", option.name, inQuotes(value));
            }
            options.add(option.name, !isYesOrNo ? value : (*yes ? "true" : "false"));
        }
    }
    return options;
}

Result<> dispatch(Strings arguments, std::ostream& out, std::ostream& err) {
    const Commands commands = allCommands();
    if (arguments.size() > 1 && arguments.front() == "--json") {
        std::ranges::rotate(arguments, arguments.begin() + 1);
    }
    ADJ_CHECK(spellCommand(commands, arguments));
    joinFlagsToWords(commands, arguments);
    CLI::App program("Adjutant's charts and games, without the window.", "adjutant-cli");
    program.set_version_flag("--version", "Adjutant " ADJUTANT_VERSION);
    program.require_subcommand(1)->allow_windows_style_options(false);
    std::vector<CLI::App*> parsers;
    for (const CommandSpec& command : commands) {
        parsers.push_back(declare(program, command));
    }
    try {
        std::ranges::reverse(arguments);
        program.parse(arguments);
    } catch (const CLI::Success& helpOrVersion) {
        program.exit(helpOrVersion, out, err);
        return {};
    } catch (const CLI::ParseError& fault) {
        return badInput("{}; --help lists the options", fault.what());
    }
    const auto chosen = std::ranges::find_if(parsers, &CLI::App::parsed);
    const CommandSpec& command = commands.at(chosen - parsers.begin());
    ADJ_TRY(Options options, collect(**chosen, command));
    ADJ_CHECK(command.run(Call{std::move(options), out, err}));
    if (!out.flush()) {
        return fail(Cause::Io, "cannot write to standard output");
    }
    return {};
}

} // namespace

int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err) {
    const auto done = dispatch(arguments, out, err);
    if (!done && !done.error().message.empty()) {
        err << "adjutant-cli: " << oneLine(done.error().message) << '\n';
    }
    return done ? 0 : refused;
}

} // namespace adjutant::cli
