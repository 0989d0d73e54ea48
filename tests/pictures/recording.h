#pragma once

#include <QPaintEngine>
#include <QPainterPath>

#include <functional>
#include <vector>

namespace decant::testing {

/// One thing that was drawn.
struct Shape {
    enum class Kind { Circle, Box, Line, Text, Other };

    Kind kind;
    QPen pen;
    QBrush brush;
    QRectF bounds{};
    QPolygonF points{};
    QString text{};
    int textSize = 0;
};

/// A paint device that keeps a list of what is drawn on it, in order.
class Recording : public QPaintDevice, private QPaintEngine {
public:
    static std::vector<Shape> of(const std::function<void(QPainter&)>& paint) {
        Recording recording;
        QPainter painter(&recording);
        paint(painter);
        return recording.shapes_;
    }

private:
    Recording() : QPaintEngine(AllFeatures) {}

    QPaintEngine* paintEngine() const override { return const_cast<Recording*>(this); }
    int metric(PaintDeviceMetric which) const override {
        return which == PdmDevicePixelRatioScaled ? int(devicePixelRatioFScale()) : 96;
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}

    Shape& add(Shape::Kind kind) {
        shapes_.push_back({kind, painter()->pen(), painter()->brush()});
        return shapes_.back();
    }

    using QPaintEngine::drawEllipse;
    using QPaintEngine::drawLines;
    using QPaintEngine::drawPolygon;

    void drawEllipse(const QRectF& box) override { add(Shape::Kind::Circle).bounds = box; }
    void drawPath(const QPainterPath& path) override { add(Shape::Kind::Box).bounds = path.boundingRect(); }
    void drawLines(const QLineF* lines, int count) override {
        for (int n = 0; n < count; ++n)
            add(Shape::Kind::Line).points = QList{lines[n].p1(), lines[n].p2()};
    }
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        add(mode == PolylineMode ? Shape::Kind::Line : Shape::Kind::Other).points =
            QList<QPointF>(points, points + count);
    }
    void drawTextItem(const QPointF& at, const QTextItem& item) override {
        Shape& shape = add(Shape::Kind::Text);
        shape.text = item.text();
        shape.textSize = item.font().pixelSize();
        shape.bounds = {at.x(), at.y() - item.ascent(), item.width(), item.ascent()};
        shape.points = QList{at};
    }
    void drawPixmap(const QRectF& /*box*/, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {
        add(Shape::Kind::Other);
    }

    std::vector<Shape> shapes_;
};

} // namespace decant::testing
