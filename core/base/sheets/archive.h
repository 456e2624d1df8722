#pragma once

#include "core/base/files/files.h"

#include <functional>

class QXmlStreamReader;

namespace adjutant {

/// Of all the parts that are read, together.
inline constexpr Megabytes largestUnpacked{50};

/// The zip file that a workbook is.
class Archive {
public:
    /// The bytes must outlive it.
    explicit Archive(std::string_view bytes);
    ~Archive();
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;

    bool isOpen() const { return zip_ != nullptr; }

    bool has(const std::string& part) const;
    /// Calls `visit` at the start of each element that it has not itself read past.
    Result<> readXml(const std::string& part,
                     const std::function<Result<>(QXmlStreamReader&)>& visit);

private:
    Result<std::string> unpack(const std::string& part);

    std::string_view bytes_;
    std::size_t position_ = 0;
    std::size_t unpacked_ = 0;
    void* zip_ = nullptr;
};

/// Of the present element, by its name without a prefix. Empty if it has none.
std::string attributeOf(const QXmlStreamReader& xml, const char* name);
/// 1 where the element does not say.
std::size_t countOf(const QXmlStreamReader& xml, const char* name);

} // namespace adjutant
