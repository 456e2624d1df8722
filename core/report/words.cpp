#include "core/report/words.h"

#include <algorithm>

namespace adjutant {

Words fromMarked(std::string_view text) {
    Words words;
    for (auto mark = text.find('?'); mark != std::string_view::npos; mark = text.find('?')) {
        const bool isLast = mark + 1 == text.size();
        const auto gap = text.substr(0, mark).rfind(isLast ? ": " : " ");
        const std::size_t start = gap == std::string_view::npos ? 0 : gap + (isLast ? 2 : 1);
        words.push_back({std::string(text.substr(0, start))});
        words.push_back({.text = std::string(text.substr(start, mark - start)), .standIn = true});
        text.remove_prefix(mark + 1);
    }
    words.push_back({std::string(text)});
    std::erase_if(words, [](const Run& run) { return run.text.empty(); });
    return words;
}

std::string plainText(const Words& words) {
    std::string text;
    for (const Run& run : words) {
        text += run.text;
    }
    return text;
}

} // namespace adjutant
