#include "ui/report/background_work.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

#include <atomic>
#include <future>

namespace adjutant::ui {

Result<> runInBackground(QWidget* parent, const QString& title,
                         const std::function<Result<>(const Progress&)>& work, Cancel cancel) {
    constexpr int steps = 1000;
    std::atomic<int> done = 0;
    std::atomic<bool> cancelled = false;
    auto outcome =
        std::async(std::launch::async, work, Progress([&](std::size_t count, std::size_t total) {
                       done =
                           static_cast<int>(count * (steps - 1) / std::max<std::size_t>(total, 1));
                       return !cancelled || cancel == Cancel::Impossible;
                   }));
    // A moment's work needs no dialog, and no second click can come in while it is waited for.
    if (outcome.wait_for(std::chrono::milliseconds(80)) == std::future_status::ready) {
        return outcome.get();
    }

    QProgressDialog dialog(title, cancel == Cancel::Offered ? QObject::tr("Cancel") : QString(), 0,
                           steps, parent);
    dialog.setWindowTitle(title);
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.show();
    QEventLoop loop;
    QTimer pace;
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, [&] {
        cancelled = true;
        loop.quit();
    });
    QObject::connect(&pace, &QTimer::timeout, &loop, [&] {
        if (!cancelled) {
            dialog.setValue(done);
        }
        if (outcome.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            loop.quit();
        }
    });
    pace.start(std::chrono::milliseconds(30));
    loop.exec();
    // Cancel takes the modal dialog away, but nothing may be closed under the work until it stops.
    if (cancelled) {
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
    return outcome.get();
}

} // namespace adjutant::ui
