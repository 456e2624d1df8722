#pragma once

#include "core/base/json.h"
#include "tests/support/suite.h"

#include <QProcess>

namespace adjutant::test {

struct Run {
    int status = 0;
    std::string out;
    std::string err;
};

/// The built adjutant-cli, run with no display in a folder of its own.
class Program {
public:
    const Path& folder() const { return folder_; }

    void start(QProcess& process, const std::string& line) const;
    Run run(const std::string& line) const;
    /// For commands that must succeed.
    std::string text(const std::string& line) const;

    Json json(const std::string& line) const { return Json::parse(text(line + " --json")); }

    /// Another program, such as pdftotext.
    Run runOther(const QString& program, const QStringList& arguments) const;

private:
    Path folder_ = freshFolder();
};

} // namespace adjutant::test
