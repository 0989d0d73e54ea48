#include "gui/model/check/visit_map.h"
#include "gui/pictures/grid/grid_painter.h"
#include "gui/pictures/state_colour.h"

#include <QPaintEngine>

#include <cmath>
#include <random>

namespace decant {
namespace {

/// A state's colour by its turn alone, with no search for its layer. Exact while layers are few, and within
/// a 250th of the ramp otherwise.
class TurnColours {
public:
    explicit TurnColours(const GridFrame& frame) : trace_(frame.scene.knownTrace()) {
        const std::int64_t count =
            trace_.goesByLayers() ? trace_.layerCount() : std::max(1, trace_.takenCount());
        const std::int64_t stages =
            std::min<std::int64_t>(count, 250); // with three more, they fit in a palette
        for (int stage = 0; stage < stages; ++stage) {
            const auto first = static_cast<int>(stage * count / stages);
            starts_.push_back(trace_.goesByLayers() ? trace_.layerStart(first) : first);
            colours_.push_back(
                takenColour(frame.canvas.theme(), frame.scene, frame.scene.trace().takenAt(starts_.back()))
                    .rgb());
        }
    }

    const QList<QRgb>& all() const { return colours_; }

    /// Quick when neighbouring calls ask about neighbouring layers, as neighbouring cells do.
    QRgb of(Turn turn) {
        if (!trace_.goesByLayers()) // its stages are even
            stage_ = std::min(starts_.size() - 1, turn * starts_.size() / std::max(1, trace_.takenCount()));
        while (turn < starts_[stage_])
            --stage_;
        while (stage_ + 1 < starts_.size() && turn >= starts_[stage_ + 1])
            ++stage_;
        return colours_.at(static_cast<qsizetype>(stage_));
    }

private:
    Trace trace_;
    std::vector<Turn> starts_;
    QList<QRgb> colours_;
    std::size_t stage_ = 0;
};

struct Sample {
    int count = 0;
    int reachable = 0;
    int seen = 0;
    std::int64_t seenTurnSum = 0;
};

/// Short runs of neighbours, each one cache line, at irregular places: any even stride would beat against the
/// search's own and paint stripes that are not there.
Sample sampleOf(const Strip& strip, std::int64_t first, std::int64_t count, const Scene& scene) {
    constexpr int runs = 8;
    constexpr int runLength = 16;
    Sample sample;
    const VisitMap* review = scene.review();
    const auto add = [&](std::int64_t from, std::int64_t length) {
        for (std::int64_t n = from; n < from + length; ++n) {
            const Rank rank = strip.rankAt(n);
            const bool isSeen =
                rank != 0 && (review != nullptr ? review->visits(rank - 1)
                                                : scene.moment.statusOf(rank - 1) != Status::Unseen);
            sample.reachable += rank != 0 ? 1 : 0;
            sample.seen += isSeen ? 1 : 0;
            sample.seenTurnSum +=
                isSeen ? std::min(scene.trace().turnOf(rank - 1), scene.moment.cursor.taken) : 0;
        }
        sample.count += static_cast<int>(length);
    };
    const std::int64_t part = count / runs;
    if (part <= runLength) {
        add(first, count);
        return sample;
    }
    std::minstd_rand random;
    for (int run = 0; run < runs; ++run)
        add(first + run * part + static_cast<std::int64_t>(random()) % (part - runLength + 1), runLength);
    return sample;
}

/// The more of its states a program visits, the wider.
QPen penOfVisits(const Theme& theme, const Sample& sample) {
    return sample.seen > 0 ? penOf(Mark::VisitedBand, theme, 1.5 + 2.0 * sample.seen / sample.reachable)
                           : penOf(Mark::UnvisitedBand, theme, 0);
}

void paintBand(const GridFrame& frame, const Strip& edge, TurnColours& colours) {
    const Viewport& view = frame.view;
    const Theme& theme = frame.canvas.theme();
    const auto [from, to] = edge.clippedTo(view.visible());
    const QPointF step = view.stepOf(edge);
    const double pitch = std::hypot(step.x(), step.y());
    if (from > to || pitch == 0)
        return;
    // The band narrows to the size of the discs that take over from it.
    const double thickness = 11 - 3 * std::min(1.0, view.pitch() / 4.5);
    const auto perPiece = static_cast<std::int64_t>(std::ceil(6 / pitch));
    const double halfPiece = std::min(pitch, thickness) / 2;
    const QColor unseen = unseenPatchColour(theme);
    QPainter& painter = frame.canvas.painter();
    painter.setRenderHint(QPainter::Antialiasing, edge.step.x != 0 && edge.step.y != 0);
    for (std::int64_t first = from - from % perPiece; first <= to; first += perPiece) {
        const std::int64_t count = std::min(perPiece, edge.size() - first);
        const Sample sample = sampleOf(edge, first, count, frame.scene);
        if ((frame.scene.shows().future ? sample.reachable : sample.seen) == 0)
            continue;
        QColor colour = unseen;
        if (sample.seen > 0) { // from afar the colour tells the share seen, and from near by the layer
            const QColor ofShare = theme.ramp(0.1 + 0.8 * sample.seen / sample.count);
            colour = mix(ofShare, colours.of(static_cast<Turn>(sample.seenTurnSum / sample.seen)),
                         std::min(1.0, pitch / 4));
        }
        const QPen pen = frame.scene.review() != nullptr
                             ? penOfVisits(theme, sample)
                             : QPen(colour, thickness, Qt::SolidLine, Qt::FlatCap);
        // Pieces overlap a little, or smoothing would leave seams, and the two ends square off the corners.
        const double before = first == 0 ? pen.widthF() / 2 : halfPiece;
        const double after = first + count == edge.size() ? pen.widthF() / 2 : halfPiece + 0.6;
        painter.setPen(pen);
        painter.drawLine(view.toPixel(edge.cellAt(first)) - step * (before / pitch),
                         view.toPixel(edge.cellAt(first + count - 1)) + step * (after / pitch));
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintTiles(const GridFrame& frame, TurnColours& colours) {
    const Projection& projection = *frame.scene.projection;
    const Moment& moment = frame.scene.moment;
    const Theme& theme = frame.canvas.theme();
    const Viewport& view = frame.view;
    const CellRange cells = view.visible();
    if (cells.isEmpty())
        return;
    const Amount unit = projection.unit();
    const std::pair<Sampling, Sampling> blocks = view.blocks(cells, unit, projection.isSparse() ? 5 : 3.5);
    const Sampling& across = blocks.first;
    const Sampling& up = blocks.second;
    const std::vector<Rank> ranks = projection.sample(across, up);
    const QRgb unseen = frame.scene.shows().future ? unseenPatchColour(theme).rgb() : qRgba(0, 0, 0, 0);
    const QRgb hot = theme.hot.rgb();

    QImage image(across.count, up.count, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    for (int row = 0; row < up.count; ++row) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(up.count - 1 - row));
        for (int column = 0; column < across.count; ++column) {
            const Rank rank = ranks[row * across.count + column];
            if (rank == 0)
                continue;
            switch (moment.statusOf(rank - 1)) {
            case Status::Unseen: pixels[column] = unseen; break;
            case Status::Waiting: pixels[column] = hot; break;
            case Status::Taken: pixels[column] = colours.of(frame.scene.trace().turnOf(rank - 1)); break;
            }
        }
    }

    const auto corner = [&](int column, int row) {
        return view.toPixel(QPointF(static_cast<double>(across.at(column)) - unit / 2.0,
                                    static_cast<double>(up.at(row)) - unit / 2.0));
    };
    const QRectF target(corner(0, up.count), corner(across.count, 0));
    QPainter& painter = frame.canvas.painter();
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        // Viewers of SVG and PDF would blur a small image, and a large one is encoded faster with a palette.
        const QList<QRgb> palette = colours.all() + QList{unseen, hot, qRgba(0, 0, 0, 0)};
        image = image.convertToFormat(QImage::Format_Indexed8, palette).scaled((target.size() * 2).toSize());
        painter.setRenderHint(
            QPainter::LosslessImageRendering); // as JPEG it is blurred, and many times larger
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(target, image);
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace

void paintDenseStates(const GridFrame& frame) {
    if (frame.scene.game() != nullptr || frame.detail == Detail::Discs)
        return;
    TurnColours colours(frame);
    if (frame.detail == Detail::Tiles)
        paintTiles(frame, colours);
    for (const Strip& edge : frame.scene.projection->border())
        paintBand(frame, edge, colours);
}

} // namespace decant
