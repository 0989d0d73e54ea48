#include "gui/export/scene_export.h"

#include "gui/export/gif_writer.h"
#include "gui/model/translate.h"
#include "gui/pictures/figure.h"
#include "solver/files/tables.h"
#include "solver/problems/problem.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace decant {
namespace {

constexpr QSize pictureSize(860, 760);
constexpr QSize slideSize(960, 540);

QString suffixOf(const QString& fileName) {
    return QFileInfo(fileName).suffix().toLower();
}

QString titleFor(const Scene& scene) {
    return QString::fromStdString(std::string(scene.task().problem->name) + " " + inputOf(scene.task()));
}

void paintPage(QPainter& painter, const Scene& scene, const Theme& theme, QSize size) {
    painter.fillRect(QRect({}, size), theme.canvas);
    Figure(scene, size, {.withSidebar = size == slideSize}).paint(Canvas(painter, theme));
}

QImage imageOf(const Scene& scene, const Theme& theme, QSize size, int scale) {
    // With an alpha channel Qt smooths text in grey, not in the coloured fringes meant for one screen.
    QImage image(size * scale, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(theme.canvas);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintPage(painter, scene, theme, size);
    painter.end();
    return std::move(image).convertToFormat(QImage::Format_RGB32);
}

void forEachSlide(Scene scene, const Sink& sink, const std::function<void(const Scene&, bool isLast)>& draw) {
    const std::vector<std::int64_t> steps = slideSteps(scene.step);
    for (std::size_t n = 0; n < steps.size(); ++n) {
        sink({}, static_cast<double>(n) / static_cast<double>(steps.size()));
        scene.moveTo(steps[n]);
        draw(scene, n + 1 == steps.size());
    }
}

void writeSvg(QBuffer& buffer, const Scene& scene, const Theme& theme) {
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(pictureSize);
    svg.setViewBox(QRect({}, pictureSize));
    svg.setResolution(96);
    svg.setTitle(titleFor(scene));
    svg.setDescription(Tr::tr("Breadth-first search, drawn by Decant"));
    QPainter painter(&svg);
    paintPage(painter, scene, theme, pictureSize);
}

void writePdf(QBuffer& buffer, const Scene& scene, const Theme& theme, const Sink& sink) {
    QPdfWriter pdf(&buffer);
    pdf.setPageSize(QPageSize(slideSize * 72 / 96, QString(), QPageSize::ExactMatch));
    pdf.setPageMargins({});
    pdf.setResolution(96);
    pdf.setTitle(titleFor(scene));
    pdf.setCreator("Decant");
    QPainter painter(&pdf);
    forEachSlide(scene, sink, [&](const Scene& slide, bool isLast) {
        paintPage(painter, slide, theme, slideSize);
        if (!isLast)
            pdf.newPage();
    });
}

/// Encoding takes longer than a cancel may, so the sink is asked at every write. What it throws cannot pass
/// through libpng, and is kept for afterwards.
class PngEncoder : public QBuffer {
public:
    explicit PngEncoder(const Sink& sink) : sink_(sink) {}

    QByteArray encode(const QImage& image) {
        if (!image.save(this, "PNG"))
            std::rethrow_exception(failure_);
        return data();
    }

protected:
    qint64 writeData(const char* bytes, qint64 count) override {
        try {
            sink_({}, 0.5);
        } catch (...) {
            failure_ = std::current_exception();
            return -1;
        }
        return QBuffer::writeData(bytes, count);
    }

private:
    const Sink& sink_;
    std::exception_ptr failure_ = std::make_exception_ptr(std::bad_alloc());
};

/// The theme's colours, and the blends of them that smoothing makes.
QList<QRgb> gifPalette(const Theme& theme) {
    QList<QRgb> palette;
    const auto blend = [&](const QColor& from, const QColor& to, int count) {
        for (int n = 1; n <= count; ++n)
            palette << mix(from, to, static_cast<double>(n) / count).rgb();
    };
    for (const QColor& flat :
         {theme.canvas, theme.card, theme.tile, theme.border, theme.hotSoft, theme.hotEdge})
        palette << flat.rgb();
    for (const QColor& ink : {theme.text, theme.accent, theme.hot, theme.goal, theme.water, theme.faint})
        blend(theme.canvas, ink, 12);
    constexpr int rampColours = 32;
    for (int n = 0; n < rampColours; ++n) {
        const QColor layer = theme.ramp(n / (rampColours - 1.0));
        blend(theme.tile, layer, 3);
        if (n % 2 == 0)
            blend(layer, inkOn(layer), 4);
    }
    blend(theme.hot, inkOn(theme.hot), 6);
    blend(theme.hotSoft, theme.text, 6);
    return palette;
}

QByteArray gifOf(const Scene& scene, const Theme& theme, const Sink& sink) {
    const auto frames = static_cast<int>(slideSteps(scene.step).size());
    const int delay = std::clamp(2000 / frames, 10, 90);
    GifWriter gif(slideSize, gifPalette(theme));
    forEachSlide(scene, sink, [&](const Scene& slide, bool isLast) {
        gif.addFrame(imageOf(slide, theme, slideSize, 1), isLast ? 300 : delay);
    });
    return gif.finish();
}

} // namespace

ExportKind exportKindOf(const QString& fileName) {
    const QString suffix = suffixOf(fileName);
    if (pathFormatNamed(suffix.toStdString()))
        return ExportKind::Path;
    if (suffix == "png" || suffix == "svg")
        return ExportKind::Picture;
    if (suffix == "pdf" || suffix == "gif")
        return ExportKind::Slides;
    throw Error(
        Message::tr(
            "The name of an export ends in .txt, .csv, .json, .png, .svg, .pdf or .gif, and %1 does not.")
            .arg(fileName.toStdString()));
}

std::vector<std::int64_t> slideSteps(std::int64_t lastStep) {
    const std::int64_t gaps = std::min<std::int64_t>(lastStep, mostSlides - 1);
    std::vector<std::int64_t> steps{0};
    for (std::int64_t n = 1; n <= gaps; ++n)
        steps.push_back(n * lastStep / gaps);
    return steps;
}

QString exportRemark(const Scene& scene, const QString& fileName) {
    if (exportKindOf(fileName) != ExportKind::Slides || scene.step < mostSlides)
        return {};
    return Tr::tr("The search has %1 steps, so %2 were sampled evenly.")
        .arg(numberText(scene.step + 1), numberText(mostSlides));
}

QImage pictureOf(const Scene& scene, const Theme& theme) {
    return imageOf(scene, theme, pictureSize, 2);
}

void exportScene(const Scene& scene, const Theme& theme, const QString& fileName, const Sink& sink) {
    const QString suffix = suffixOf(fileName);
    if (exportKindOf(fileName) == ExportKind::Path) {
        writePath(*scene.solution, scene.path.get(), *pathFormatNamed(suffix.toStdString()), sink,
                  translatePattern);
        return;
    }
    // Qt's picture writers report success after a failed write, so they write to memory.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (suffix == "svg")
        writeSvg(buffer, scene, theme);
    else if (suffix == "pdf")
        writePdf(buffer, scene, theme, sink);
    else if (suffix == "gif")
        buffer.write(gifOf(scene, theme, sink));
    else
        buffer.write(PngEncoder(sink).encode(pictureOf(scene, theme)));
    sink({buffer.data().data(), static_cast<std::size_t>(buffer.size())}, 1);
}

} // namespace decant
