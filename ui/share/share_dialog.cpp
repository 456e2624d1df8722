#include "ui/share/share_dialog.h"

#include "core/base/files/system.h"
#include "core/base/files/user_folders.h"
#include "core/game/players/phones.h"
#include "ui/share/local_addresses.h"
#include "ui/share/qr_picture.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace adjutant::ui {
namespace {

constexpr int codeSide = 320;

QString firewallAdvice() {
    return ShareDialog::tr(
        "\n\nWhen the Windows firewall asks, tick both Private and Public networks, as a club's "
        "Wi-Fi is often Public, and choose Allow. If it was refused and no phone gets through, "
        "open Windows Security → Firewall → Allow an app through firewall, and tick Adjutant.");
}

} // namespace

ShareDialog::ShareDialog(GameDocument& document, QWidget* parent)
    : QDialog(parent), document_(document), host_(new QComboBox), port_(new QSpinBox),
      switch_(new QPushButton), status_(plainLabel({}, true)), seats_(new QListWidget),
      code_(plainLabel()), link_(new QLineEdit), revoke_(new QPushButton(tr("&Revoke this link"))) {
    setWindowTitle(tr("Share with phones"));
    playersRoll_ =
        wasLeftOn(document.session().path()) && QSettings().value("share/playersRoll").toBool();
    host_->setAccessibleName(tr("Address"));
    port_->setAccessibleName(tr("Port"));
    port_->setRange(0, 65535);
    port_->setSpecialValueText(tr("any"));
    port_->setValue(QSettings().value("share/port", server::usualPort).toInt());
    switch_->setAccessibleName(tr("Sharing"));
    status_->setAccessibleName(tr("Sharing status"));
    seats_->setAccessibleName(tr("Players"));
    code_->setAccessibleName(tr("QR code"));
    code_->setAlignment(Qt::AlignCenter);
    code_->setMinimumSize(codeSide, codeSide);
    link_->setAccessibleName(tr("Link"));
    link_->setReadOnly(true);

    auto* grid = new QGridLayout(this);
    auto* where = new QHBoxLayout;
    where->addWidget(plainLabel(tr("Address")));
    where->addWidget(host_, 1);
    where->addWidget(plainLabel(tr("Port")));
    where->addWidget(port_);
    where->addWidget(switch_);
    grid->addLayout(where, 0, 0, 1, 2);
    grid->addWidget(status_, 1, 0, 1, 2);
    grid->addWidget(seats_, 2, 0);
    grid->addWidget(code_, 2, 1);
    grid->addWidget(link_, 3, 0, 1, 2);
    grid->addWidget(revoke_, 4, 0);
    auto* close = new QPushButton(tr("Close"));
    grid->addWidget(close, 4, 1, Qt::AlignRight);

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(switch_, &QPushButton::clicked, this, [this] { sharing_ ? stop() : start(); });
    connect(seats_, &QListWidget::currentRowChanged, this, &ShareDialog::showSeat);
    connect(revoke_, &QPushButton::clicked, this, [this] {
        document_.report(sharing_->revoke(Seat(sharing_->seats().at(seats_->currentRow()))));
        showSeat();
    });
    connect(&document, &GameDocument::grew, this, [this] {
        if (!sharing_) {
            return;
        }
        const auto before = sharing_->seats();
        document_.report(sharing_->follow(sharedGame(document_.game())));
        if (sharing_->seats() != before) {
            refresh();
        }
    });
    connect(&document, &GameDocument::viewerChanged, this, &ShareDialog::refresh);
    connect(&document, &GameDocument::moved, this, [this] {
        if (sharing_ && document_.report(sharing_->followMove(document_.session().path(),
                                                              userFolder(UserFolder::Links)))) {
            QSettings().setValue("share/game", qs(textOf(document_.session().path())));
        }
    });
    listAddresses();
    refresh();
}

bool ShareDialog::wasLeftOn(const Path& game) {
    return QSettings().value("share/game").toString() == qs(textOf(game));
}

void ShareDialog::listAddresses() {
    const QString chosen = host_->count() > 0 ? host_->currentData().toString()
                                              : QSettings().value("share/host").toString();
    host_->clear();
    for (const LocalAddress& address : localAddresses()) {
        host_->addItem(address.ip + " (" + address.interfaceName + ")", address.ip);
    }
    host_->addItem(tr("127.0.0.1 (this computer only)"), "127.0.0.1");
    host_->setCurrentIndex(std::max(0, host_->findData(chosen)));
}

void ShareDialog::showEvent(QShowEvent* event) {
    if (!sharing_) {
        listAddresses();
    }
    // No side's code is on show until it is asked for.
    seats_->setCurrentRow(seats_->count() - 1);
    QDialog::showEvent(event);
}

void ShareDialog::start() {
    const auto onMove = [this](const PlayersMove& move, const server::TableServer::Done& done) {
        QMetaObject::invokeMethod(
            this,
            [this, command = commandFor(move), done] { done(document_.appendOrDrop(command)); },
            Qt::QueuedConnection);
    };
    auto started = server::Sharing::start(
        sharedGame(document_.session().game()), document_.session().path(),
        {chosenIn(host_), port_->value()}, userFolder(UserFolder::Links), onMove);
    if (!started) {
        status_->setText(messageOf(started.error()));
        return;
    }
    sharing_ = std::move(*started);
    setPlayersRoll(playersRoll_);
    port_->setValue(sharing_->address().port);
    QSettings settings;
    settings.setValue("share/host", qs(chosenIn(host_)));
    settings.setValue("share/port", port_->value());
    settings.setValue("share/game", qs(textOf(document_.session().path())));
    refresh();
    Q_EMIT listening(qs(sharing_->address().text()));
}

void ShareDialog::setPlayersRoll(bool on) {
    playersRoll_ = on;
    if (sharing_) {
        sharing_->setPlayersRoll(on);
        QSettings().setValue("share/playersRoll", on);
    }
}

std::map<Seat, std::string> ShareDialog::links() const {
    std::map<Seat, std::string> all;
    for (const Seat& seat : sharing_ ? sharing_->seats() : std::vector<Seat>{}) {
        all[seat] = sharing_->linkOf(seat);
    }
    return all;
}

void ShareDialog::stop() {
    sharing_.reset();
    QSettings().remove("share/game");
    refresh();
    Q_EMIT listening({});
}

void ShareDialog::refresh() {
    switch_->setText(sharing_ ? tr("&Stop sharing") : tr("&Start sharing"));
    host_->setEnabled(!sharing_);
    port_->setEnabled(!sharing_);
    status_->setText((sharing_
                          ? tr("Listening on %1. Each player scans their own code. ")
                                .arg(qs(sharing_->address().text()))
                          : tr("Sharing is off. Phones need the same Wi-Fi, but no internet. ")) +
                     tr("The link is not encrypted: others on this network could listen in.") +
                     tr("\n\nIf a code scans and nothing loads, switch off the phone's mobile "
                        "data, which it may prefer to a "
                        "Wi-Fi with no internet. If that does not help, this may be a guest "
                        "network that keeps devices apart: "
                        "put the laptop and the phones on a phone's hotspot.") +
                     (onWindows ? firewallAdvice() : ""));
    seats_->clear();
    for (const Seat& seat : sharing_ ? sharing_->seats() : std::vector<Seat>{}) {
        seats_->addItem(qs(seat.title()));
    }
    seats_->setCurrentRow(seats_->count() - 1);
    showSeat();
}

void ShareDialog::showSeat() {
    const bool isListed = sharing_ && seats_->currentRow() >= 0 &&
                          seats_->currentRow() < std::ssize(sharing_->seats());
    const bool chosen = isListed && (document_.game().hasUmpire() ||
                                     sharing_->seats()[seats_->currentRow()].side.empty());
    const std::string link =
        chosen ? sharing_->linkOf(sharing_->seats()[seats_->currentRow()]) : "";
    link_->setText(qs(link));
    code_->setPixmap(chosen ? qrPicture(link, codeSide) : QPixmap());
    if (isListed && !chosen) {
        code_->setText(tr("With no umpire, a player's code shows only\nunder Units → My units."));
    }
    revoke_->setEnabled(isListed);
}

} // namespace adjutant::ui
