#include "ui/widgets/theme.h"

#include "ui/widgets/look/flat_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QWidget>

namespace adjutant::ui {
namespace {

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Active, QPalette::Base).lightness() <
           palette.color(QPalette::Active, QPalette::Text).lightness();
}

QFont bundledFont() {
    for (const char* weight : {"Regular", "Bold"}) {
        QFontDatabase::addApplicationFont(
            QStringLiteral(":/adjutant/fonts/AdjutantSans-%1.otf").arg(weight));
    }
    // It is narrower than the fonts that systems use at 9 points, and so is set a little larger.
    constexpr double leastPoints = 9.75;
    QFont font(QStringLiteral("Adjutant Sans"));
    font.setPointSizeF(std::max(leastPoints, QApplication::font().pointSizeF()));
    // Hinting gives each system other widths, and can thin a small letter away.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QPalette makePalette(bool dark) {
    const QColor text = dark ? QColor(0xec, 0xea, 0xe4) : QColor(0x1d, 0x1d, 0x1b);
    const QColor window = dark ? QColor(0x2a, 0x2c, 0x30) : QColor(0xf3, 0xf1, 0xec);
    const QColor base = dark ? QColor(0x1c, 0x1e, 0x21) : QColor(Qt::white);
    QPalette palette(dark ? QColor(0x3a, 0x3d, 0x43) : QColor(0xfa, 0xf9, 0xf6), window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mix(text, window, 0.5));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, mix(base, window, 0.5));
    const Colours colours = coloursFor(palette);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::PlaceholderText, colours.quiet);
    return palette;
}

} // namespace

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto blend = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {blend(from.red(), to.red()), blend(from.green(), to.green()),
            blend(from.blue(), to.blue())};
}

Colours coloursFor(const QPalette& palette) {
    const QColor base = palette.color(QPalette::Active, QPalette::Base);
    const QColor text = palette.color(QPalette::Active, QPalette::Text);
    const bool dark = isDark(palette);
    const QColor accent = dark ? QColor(0x8f, 0xbc, 0xf2) : QColor(0x1f, 0x4e, 0x8c);
    const QColor warning = dark ? QColor(0xff, 0xab, 0x91) : QColor(0xa1, 0x26, 0x12);
    return {.accent = accent,
            .onAccent = dark ? QColor(0x10, 0x18, 0x24) : QColor(Qt::white),
            .tint = mix(base, accent, 0.2),
            .heading = dark ? mix(base, text, 0.08) : QColor(0xed, 0xea, 0xe2),
            .quiet = mix(text, base, 0.27),
            .line = mix(base, text, 0.3),
            .rule = mix(base, text, 0.16),
            .warning = warning,
            .warningTint = mix(base, warning, 0.12)};
}

Tint tintFor(const QPalette& palette, Harm harm) {
    const QColor base = palette.color(QPalette::Active, QPalette::Base);
    const QColor text = palette.color(QPalette::Active, QPalette::Text);
    const bool dark = isDark(palette);
    const int step = std::min(std::abs(toInt(harm)), worstHarm);
    if (toInt(harm) <= 0) {
        return {mix(base, coloursFor(palette).accent, hottest * step / worstHarm), text};
    }
    constexpr std::array<QRgb, worstHarm> onLight{0xfff3cf, 0xffe0a0, 0xffbf80, 0xf4946c, 0xb93a25};
    constexpr std::array<QRgb, worstHarm> onDark{0x403a22, 0x5a481c, 0x70461a, 0x85381a, 0x9c261c};
    return {QColor((dark ? onDark : onLight).at(step - 1)),
            step == worstHarm ? QColor(Qt::white) : text};
}

Tint tintFor(const QPalette& palette, Marker marker) {
    const QColor black(0x14, 0x14, 0x14);
    switch (marker) {
    case Marker::White:
        return {Qt::white, black};
    case Marker::Yellow:
        return {QColor(0xff, 0xd7, 0x3a), black};
    case Marker::Red:
        return {QColor(0xc6, 0x28, 0x28), Qt::white};
    case Marker::Black:
        return {black, Qt::white};
    case Marker::None:
        break;
    }
    return {coloursFor(palette).heading, palette.color(QPalette::Active, QPalette::Text)};
}

Tint tintOfSide(std::optional<SideColour> colour) {
    constexpr std::array<QRgb, valuesOf<SideColour>().size()> fills{
        0x1f4788, 0x636152, 0x8a2a2a, 0x28603a, 0x5b3a86,
        0x1c5f6b, 0x23252a, 0x7d5a10, 0x9a4510, 0x8c2d63};
    return {QColor(colour ? fills.at(toInt(*colour)) : QRgb{0x3a3a3e}), Qt::white};
}

Tint tintOfSide(const SideColours& colours, const std::string& side) {
    return tintOfSide(colours.contains(side) ? std::optional(colours.at(side)) : std::nullopt);
}

Tint toDoTint() {
    return {QColor(0xff, 0xd7, 0x66), QColor(0x14, 0x14, 0x14)};
}

QPalette paletteOf(const Tint& tint) {
    QPalette palette;
    palette.setColor(QPalette::Window, tint.fill);
    palette.setColor(QPalette::WindowText, tint.ink);
    return palette;
}

void applyTheme(Theme theme) {
    static const bool platformIsDark = isDark(QApplication::palette());
    if (qobject_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
    }
    QApplication::setPalette(
        makePalette(theme == Theme::System ? platformIsDark : theme == Theme::Dark));
}

void applyTextSize(int percent) {
    static const QFont usual = bundledFont();
    QFont font = usual;
    font.setPointSizeF(usual.pointSizeF() * percent / 100);
    if (font == QApplication::font()) {
        return;
    }
    QApplication::setFont(font);

    // Qt tells only top-level widgets, and scaled text deeper down must hear of it too.
    for (QWidget* widget : QApplication::allWidgets()) {
        QApplication::postEvent(widget, new QEvent(QEvent::ApplicationFontChange));
    }
}

} // namespace adjutant::ui
