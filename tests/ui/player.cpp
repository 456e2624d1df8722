#include "tests/ui/player.h"

#include "core/base/files/user_folders.h"
#include "ui/board/army_board.h"
#include "ui/widgets/results/chart_grid.h"
#include "ui/widgets/results/result_view.h"
#include "ui/widgets/results/ruler.h"
#include "ui/widgets/theme.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QStyleOptionButton>
#include <QTimer>
#include <QtWidgets>

namespace adjutant::test {
namespace {

void visitRows(const QAbstractItemModel& model, const QModelIndex& parent,
               const std::function<void(const QModelIndex&)>& visit) {
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex index = model.index(row, 0, parent);
        visit(index);
        if (model.hasChildren(index)) {
            visitRows(model, index, visit);
        }
    }
}

std::unique_ptr<ui::MainWindow> freshWindow(const Game& game) {
    QSettings().clear();
    std::filesystem::remove_all(userFolder(UserFolder::ChartSets));

    return std::make_unique<ui::MainWindow>(
        need(Session::create(freshFolder() / "Evening game.adjutant", game)));
}

} // namespace

Player::Player(const Game& game) : Player(freshWindow(game)) {}

Player::Player(std::unique_ptr<ui::MainWindow> window) : window_(std::move(window)) {
    // 768 less a title bar.
    window_->resize(1366, 740);
    window_->show();
    settle();
}

QWidget* Player::front() const {
    if (QWidget* popup = QApplication::activePopupWidget()) {
        return popup;
    }
    QWidget* top = window_.get();
    for (QDialog* dialog : window_->findChildren<QDialog*>()) {
        top = dialog->isVisible() ? dialog : top;
    }
    return top;
}

void Player::settle() const {
    for (int pass = 0; pass < 3; ++pass) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    if (QApplication::activePopupWidget() == nullptr && !front()->isActiveWindow()) {
        front()->activateWindow();
        if (!QTest::qWaitForWindowActive(front())) {
            qFatal("the window did not become active");
        }
    }
}

QWidget* Player::search(const QString& name) const {
    if (front()->accessibleName() == name ||
        (front()->windowType() == Qt::Popup && front()->accessibleName().startsWith(name))) {
        return front();
    }
    QWidget* starting = nullptr;
    for (QWidget* widget : front()->findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != front()) {
            continue;
        }
        if (widget->accessibleName() == name) {
            return widget;
        }
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        if (starting == nullptr &&
            (widget->accessibleName().startsWith(name) ||
             (button != nullptr && button->text().remove('&').startsWith(name)))) {
            starting = widget;
        }
    }
    return starting;
}

QWidget* Player::find(const QString& name) const {
    QWidget* found = search(name);
    if (found == nullptr) {
        qFatal("no \"%s\" in sight among: %s", qPrintable(name), qPrintable(labels()));
    }
    return found;
}

void Player::click(const QString& name) const {
    QWidget* target = find(name);
    ++actions_;
    QTest::mouseClick(target, Qt::LeftButton, {},
                      {std::min(8, target->width() / 2), target->height() / 2});
    settle();
}

void Player::doubleClick(const QWidget* widget, QPoint at) const {
    ++actions_;
    QTest::mouseDClick(front()->windowHandle(), Qt::LeftButton, {}, widget->mapTo(front(), at));
    settle();
}

void Player::clickCell(const QString& table, const CellRef& cell) const {
    const auto* grid = find<ui::ChartGrid>(table);
    ++actions_;
    QTest::mouseClick(grid->viewport(), Qt::LeftButton, {},
                      grid->visualRect(grid->indexOf(cell)).center());
    settle();
}

void Player::clickRow(const QString& list, const QString& text, Qt::KeyboardModifiers held) const {
    auto* view = find<QAbstractItemView>(list);
    QModelIndex found;
    visitRows(*view->model(), {}, [&](const QModelIndex& index) {
        found = !found.isValid() && index.data().toString().contains(text) ? index : found;
    });
    if (!found.isValid()) {
        qFatal("no \"%s\" in: %s", qPrintable(text), qPrintable(rows(list)));
    }
    view->scrollTo(found);
    ++actions_;
    QTest::mouseClick(view->viewport(), Qt::LeftButton, held, view->visualRect(found).center());
    settle();
}

void Player::clickInches(int inches) const {
    auto* ruler = find<ui::Ruler>("Range");
    ++actions_;
    QTest::mouseClick(ruler, Qt::LeftButton, {}, ruler->areaOf(inches).center());
    settle();
}

QModelIndex Player::lineOf(const QString& name) const {
    const ui::BoardModel& lines = find<ui::ArmyBoard>("Units")->lines();
    for (int column = 0; column < lines.columnCount(); ++column) {
        for (int row = 0; row < lines.rowCount(); ++row) {
            if (const auto& unit = lines.lineAt(lines.index(row, column)).unit;
                unit && asText(unit->name) == name) {
                return lines.index(row, column);
            }
        }
    }
    // It may be folded away.
    auto* board = find<ui::ArmyBoard>("Units");
    for (int column = 0; column < lines.columnCount(); ++column) {
        for (int row = 0; row < lines.rowCount(); ++row) {
            if (const QModelIndex index = lines.index(row, column); lines.lineAt(index).isFolded) {
                board->setCurrentIndex(index);
                QTest::keyClick(board, Qt::Key_Right);
                return lineOf(name);
            }
        }
    }
    qFatal("no \"%s\" on the board", qPrintable(name));
}

QString Player::unit(const QString& name) const {
    return lineOf(name).data().toString();
}

void Player::clickUnit(const QString& name, Qt::KeyboardModifiers held) const {
    auto* board = find<ui::ArmyBoard>("Units");
    board->scrollTo(lineOf(name));
    ++actions_;
    QTest::mouseClick(board->viewport(), Qt::LeftButton, held,
                      board->visualRect(lineOf(name)).center());
    settle();
}

void Player::clickNumberOf(const QString& name, const QString& side) const {
    ++actions_;
    if (auto* board = qobject_cast<ui::ArmyBoard*>(search("Units"))) {
        const QRect line = board->visualRect(lineOf(name));
        const QPoint at(line.right() - 6, line.center().y());
        QContextMenuEvent click(QContextMenuEvent::Mouse, at, board->viewport()->mapToGlobal(at));
        QApplication::sendEvent(board->viewport(), &click);
    } else {
        auto* forces = find<QTreeWidget>("Armies");
        QTreeWidgetItem* item = side.isEmpty() ? forces->topLevelItem(0)
                                               : forces->findItems(side, Qt::MatchExactly).first();
        while (!item->text(0).remove("★ ").startsWith(name)) {
            item = forces->itemBelow(item);
        }
        forces->scrollToItem(item);
        QTest::mouseClick(
            forces->viewport(), Qt::LeftButton, {},
            {forces->viewport()->width() - 6, forces->visualItemRect(item).center().y()});
    }
    settle();
}

void Player::say(const QString& phrase) const {
    ++actions_;
    QWidget* owner = front();
    for (const QChar letter : phrase) {
        letter == '\t' ? QTest::keyClick(owner->focusWidget(), Qt::Key_Tab)
                       : QTest::keyClick(owner->focusWidget(), letter.toLatin1());
    }
    QTest::keyClick(owner->focusWidget(), Qt::Key_Return);
    settle();
}

void Player::rightClickUnit(const QString& name) const {
    auto* board = find<ui::ArmyBoard>("Units");
    const QPoint at = board->visualRect(lineOf(name)).center();
    QContextMenuEvent click(QContextMenuEvent::Mouse, at, board->viewport()->mapToGlobal(at));
    ++actions_;
    QApplication::sendEvent(board->viewport(), &click);
    settle();
}

void Player::resize(QSize size) const {
    window_->resize(size);
    settle();
    settle();
}

void Player::fill(const QString& name, const QString& text) const {
    find(name)->setFocus();
    press("Ctrl+A");
    press("Del");
    type(text);
}

void Player::choose(const QString& name, const QString& item) const {
    auto* box = find<QComboBox>(name);
    const int row = box->findText(item, Qt::MatchStartsWith);
    if (row < 0) {
        qFatal("no \"%s\" in %s", qPrintable(item), qPrintable(name));
    }
    box->setCurrentIndex(row);
    Q_EMIT box->activated(row);
    settle();
}

void Player::pickUnit(const QString& name, const QString& letters) const {
    fill(name, letters);
    press("Return");
}

void Player::type(const QString& text) const {
    for (const QChar letter : text) {
        ++actions_;
        QTest::keyClick(front()->windowHandle(), letter.toLatin1());
        QApplication::processEvents();
    }
    settle();
}

void Player::press(const QString& keys) const {
    const QKeyCombination key = QKeySequence(keys)[0];
    ++actions_;
    QTest::keyClick(front()->windowHandle(), key.key(), key.keyboardModifiers());
    settle();
}

void Player::menu(const QString& caption) const {
    QWidget* owner = front();
    for (QAction* action : owner->findChildren<QAction*>()) {
        if (!action->text().remove('&').startsWith(caption)) {
            continue;
        }
        if (qobject_cast<QMenu*>(owner) != nullptr) {
            owner->hide();
        }
        action->trigger();
        settle();
        return;
    }
    qFatal("no menu item \"%s\"", qPrintable(caption));
}

void Player::answerNext(const QString& button) const {
    auto* watch = new QTimer(window_.get());
    QObject::connect(watch, &QTimer::timeout, watch, [watch, button] {
        if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            watch->deleteLater();
            watch->stop();
            const auto buttons = box->buttons();
            const auto found = std::ranges::find(buttons, button, [](const QAbstractButton* each) {
                return each->text().remove('&');
            });
            if (found == buttons.end()) {
                qFatal("no %s in: %s", qPrintable(button), qPrintable(box->text()));
            }
            (*found)->click();
        }
    });
    watch->start(0);
}

void Player::drop(const Path& file) const {
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(asText(textOf(file)))});
    QDragEnterEvent enter({50, 50}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &enter);
    QDropEvent dropped({50, 50}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &dropped);
    settle();
}

QString Player::result() const {
    return find<ui::ResultView>("Result")->text();
}

QString Player::rows(const QString& list) const {
    const QAbstractItemModel& model = *find<QAbstractItemView>(list)->model();
    QStringList lines;
    visitRows(model, {}, [&](const QModelIndex& index) {
        QStringList cells;
        for (int column = 0; column < (qobject_cast<const QAbstractListModel*>(&model) != nullptr
                                           ? 1
                                           : model.columnCount(index.parent()));
             ++column) {
            cells << index.siblingAtColumn(column).data().toString();
        }
        lines << cells.join('|');
    });
    return lines.join('\n');
}

QString Player::labels() const {
    QStringList texts;
    for (const QLabel* label : front()->findChildren<QLabel*>()) {
        if (label->isVisible()) {
            texts << label->text();
        }
    }
    return texts.join('\n');
}

void Player::shoot(QWidget* widget, const QString& name) {
    if (const QString folder = qEnvironmentVariable("ADJUTANT_SHOTS"); !folder.isEmpty()) {
        QApplication::processEvents();
        widget->grab().save(folder + "/" + name + ".png");
        const QPalette usual = QApplication::palette();
        ui::applyTheme(ui::Theme::Dark);
        QApplication::processEvents();
        QDir(folder).mkdir("dark");
        widget->grab().save(folder + "/dark/" + name + ".png");
        QApplication::setPalette(usual);
        QApplication::processEvents();
    }
}

} // namespace adjutant::test
