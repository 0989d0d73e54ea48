#pragma once

#include "gui/export/drawing.h"
#include "gui/pictures/canvas.h"

namespace decant {

/// Stacks blocks down A4 pages, in black on white.
class Sheets {
public:
    static constexpr QSizeF pageSize{793.7, 1122.5};
    static constexpr double margin = 60;
    static constexpr double width = pageSize.width() - 2 * margin;
    static constexpr double height = pageSize.height() - 2 * margin;
    static constexpr TextStyle body{.size = 13};

    /// A block as wide as the text.
    static Drawing block(double blockHeight, const std::function<void(const Canvas&)>& paint);
    static double heightOf(const QString& text, double boxWidth, const TextStyle& style = body);
    static Drawing paragraph(const QString& text, const TextStyle& style = body);

    /// Keeps the blocks together, on a new page if this one has no room. A narrow block is centred.
    void add(const std::vector<Drawing>& blocks);
    void skip(double gap) { used_ += gap; }
    void turnPage();
    double roomLeft() const { return height - used_; }
    int pageCount() const { return static_cast<int>(pages_.size()); }

    /// Each has the footer and its number.
    std::vector<Drawing> pages(const QString& footer) const;

private:
    struct Placed {
        Drawing block;
        QPointF corner;
    };

    std::vector<std::vector<Placed>> pages_{1};
    double used_ = 0;
};

} // namespace decant
