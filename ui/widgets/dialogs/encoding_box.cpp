#include "ui/widgets/dialogs/encoding_box.h"

namespace adjutant::ui {

EncodingBox::EncodingBox() {
    addItem(tr("As detected"));
    const std::initializer_list<std::pair<QString, const char*>> usual{
        {tr("Western European (Windows-1252)"), "windows-1252"},
        {tr("Central European (Windows-1250)"), "windows-1250"},
        {tr("Cyrillic (Windows-1251)"), "windows-1251"},
        {tr("Greek (Windows-1253)"), "windows-1253"},
        {tr("Turkish (Windows-1254)"), "windows-1254"},
        {tr("Baltic (Windows-1257)"), "windows-1257"},
        {tr("Mac Roman"), "macintosh"},
        {tr("MS-DOS (850)"), "IBM850"},
        {tr("Japanese (Shift JIS)"), "Shift_JIS"},
        {tr("Chinese (GB18030)"), "GB18030"},
        {tr("Unicode (UTF-8)"), "UTF-8"}};
    for (const auto& [caption, name] : usual) {
        addItem(caption, name);
    }
    setMaxVisibleItems(count());
}

std::optional<Encoding> EncodingBox::chosen() const {
    return currentIndex() > 0 ? std::optional(Encoding{currentData().toString().toStdString()})
                              : std::nullopt;
}

} // namespace adjutant::ui
