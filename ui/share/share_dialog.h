#pragma once

#include "server/sharing.h"
#include "ui/game/game_document.h"

#include <QDialog>

#include <map>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace adjutant::ui {

/// Switches sharing on and off, and shows one player's code at a time. Sharing goes on while it is
/// closed.
class ShareDialog : public QDialog {
    Q_OBJECT
public:
    ShareDialog(GameDocument& document, QWidget* parent);

    bool isSharing() const { return sharing_.has_value(); }

    void start();

    bool playersRoll() const { return playersRoll_; }

    void setPlayersRoll(bool on);
    /// None while sharing is off.
    std::map<Seat, std::string> links() const;
    /// Whether this game was still being shared when the program last ended.
    static bool wasLeftOn(const Path& game);

Q_SIGNALS:
    /// Empty when sharing stops.
    void listening(const QString& address);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void stop();
    void listAddresses();
    void refresh();
    void showSeat();

    GameDocument& document_;
    std::optional<server::Sharing> sharing_;
    bool playersRoll_ = false;
    QComboBox* host_;
    QSpinBox* port_;
    QPushButton* switch_;
    QLabel* status_;
    QListWidget* seats_;
    QLabel* code_;
    QLineEdit* link_;
    QPushButton* revoke_;
};

} // namespace adjutant::ui
