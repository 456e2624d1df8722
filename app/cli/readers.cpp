#include "app/cli/readers.h"

namespace adjutant::cli {
namespace {

/// A refusal stays one line, with the notices in it: one of them may be its cause.
template <class T>
Result<T> withNotices(const Call& call, Result<T> read, const Strings& notices) {
    for (const std::string& notice : notices) {
        if (read) {
            call.tell("notice", notice);
        } else {
            read.error().message += " | " + notice;
        }
    }
    return read;
}

} // namespace

std::optional<Encoding> encodingFor(const Call& call) {
    return call.options.has("encoding") ? std::optional(Encoding{call.argument("encoding")})
                                        : std::nullopt;
}

Result<ChartSetPtr> readCharts(const Call& call, const RuleSet& rules, const Path& path,
                               const std::optional<Encoding>& encoding) {
    ADJ_TRY(const Bundle bundle, readBundleFor(rules.id(), path, encoding));
    Faults faults = bundle.notices;
    ChartSetPtr charts = compileFiles(rules, bundle.files, faults, bundle.author);
    Strings notices;
    for (const Fault& fault : faults) {
        if (fault.severity == Severity::Notice) {
            notices.push_back(fault.text());
        }
    }
    return withNotices(call, firstError(faults).map([&] { return charts; }), notices);
}

Result<ChartSetPtr> chartsFor(const Call& call, const RuleSet& rules,
                              const std::optional<Encoding>& encoding) {
    return call.options.has("charts")
               ? readCharts(call, rules, pathOf(call.argument("charts")), encoding)
               : loadCharts(rules);
}

Result<std::vector<republic::Profile>> rosterFor(const Call& call, const std::string& argument,
                                                 const ChartSetPtr& charts,
                                                 const std::vector<republic::Unit>& present) {
    const auto reading = republic::readRosterFile(
        republic::chartsOf(charts), pathOf(call.argument(argument)), present, encodingFor(call));
    return withNotices(call, reading.whole(), reading.notices);
}

} // namespace adjutant::cli
