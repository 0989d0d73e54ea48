#include "gui/export/encoders.h"

#include "gui/model/translate.h"
#include "solver/problems/problem.h"
#include "solver/questions/strategies.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace decant {
namespace {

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

} // namespace

QString titleFor(const Scene& scene) {
    return QString::fromStdString(std::string(scene.task().problem->name) + " " + inputOf(scene.task()));
}

QByteArray encodePng(const Drawing& drawing, const Sink& sink) {
    return PngEncoder(sink).encode(drawing.image());
}

QByteArray encodePdf(const std::vector<Drawing>& pages, const Scene& scene, const Sink& sink) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setPageSize(
        QPageSize(pages.front().size * 72 / 96, QPageSize::Point, QString(), QPageSize::ExactMatch));
    pdf.setPageMargins({});
    pdf.setResolution(96);
    pdf.setTitle(titleFor(scene));
    pdf.setCreator("Decant");
    QPainter painter(&pdf);
    for (std::size_t n = 0; n < pages.size(); ++n) {
        sink({}, static_cast<double>(n) / static_cast<double>(pages.size()));
        if (n > 0)
            pdf.newPage();
        pages[n].paintOnPaper(painter);
    }
    painter.end();
    return buffer.data();
}

QByteArray encodeSvg(const Drawing& drawing, const Scene& scene) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(drawing.size.toSize());
    svg.setViewBox(QRect({}, drawing.size.toSize()));
    svg.setResolution(96);
    svg.setTitle(titleFor(scene));
    svg.setDescription(Tr::tr("%1 search, drawn by Decant").arg(say(titleOf(scene.trace().strategy()))));
    QPainter painter(&svg);
    drawing.paintOnPaper(painter);
    painter.end();
    // Qt names one font, which the viewer may not have.
    return QString::fromUtf8(buffer.data())
        .replace(QRegularExpression(R"(font-family="[^"]*")"),
                 R"(font-family="'DejaVu Sans', Verdana, NanumGothic, sans-serif")")
        .toUtf8();
}

} // namespace decant
