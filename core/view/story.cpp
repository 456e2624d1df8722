#include "core/view/story.h"

namespace adjutant {

std::vector<const Scene*> Story::turningPoints() const {
    constexpr std::size_t most = 5;
    std::vector<const Scene*> points;
    for (const Scene& scene : scenes) {
        if (scene.episode.importance > 0) {
            points.push_back(&scene);
        }
    }
    std::ranges::stable_sort(points, std::greater(),
                             [](const Scene* scene) { return scene->episode.importance; });
    points.resize(std::min(points.size(), most));
    std::ranges::sort(points);
    return points;
}

std::vector<Deed> Story::deeds() const {
    std::map<std::pair<std::string, std::string>, Deed> sums;
    for (const Scene& scene : scenes) {
        for (const Deed& deed : scene.episode.deeds) {
            Deed& sum =
                sums.try_emplace({deed.side, deed.name}, Deed{deed.name, deed.side}).first->second;
            sum.dealt += deed.dealt;
            sum.taken += deed.taken;
        }
    }
    std::vector<Deed> all;
    all.reserve(sums.size());
    for (auto& [name, sum] : sums) {
        all.push_back(std::move(sum));
    }
    return all;
}

} // namespace adjutant
