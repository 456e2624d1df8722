#include "ui/report/background_work.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QTimer>
#include <QtConcurrentRun>

#include <atomic>

namespace adjutant::ui {

Result<> runInBackground(QWidget* parent, const QString& title,
                         const std::function<Result<>(const Progress&)>& work, Cancel cancel) {
    constexpr int steps = 1000;
    std::atomic<bool> cancelled = false;
    QFutureWatcher<Result<>> watcher;
    QEventLoop loop;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(QtConcurrent::run([&](QPromise<Result<>>& promise) {
        promise.addResult(work([&](std::size_t count, std::size_t total) {
            promise.setProgressValue(
                static_cast<int>(count * (steps - 1) / std::max<std::size_t>(total, 1)));
            return !cancelled || cancel == Cancel::Impossible;
        }));
    }));

    // A moment's work needs no dialog, and no second click can come in while it is waited for.
    QTimer::singleShot(std::chrono::milliseconds(80), &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (watcher.isFinished()) {
        return watcher.result();
    }

    QProgressDialog dialog(title, cancel == Cancel::Offered ? QObject::tr("Cancel") : QString(), 0,
                           steps, parent);
    dialog.setWindowTitle(title);
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.show();
    QObject::connect(&watcher, &QFutureWatcherBase::progressValueChanged, &dialog, [&](int done) {
        if (!cancelled) {
            dialog.setValue(done);
        }
    });
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, [&] {
        cancelled = true;
        loop.quit();
    });
    loop.exec();
    // Cancel takes the modal dialog away, but nothing may be closed under the work until it stops.
    if (!watcher.isFinished()) {
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
    return watcher.result();
}

} // namespace adjutant::ui
