#include "gui/window/parts/appearance.h"

#include "gui/window/parts/flat_style.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QStyleHints>
#include <QTranslator>

#include <array>

namespace decant {
namespace {

bool systemPrefersKorean() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (name.startsWith("en") || name.startsWith("ko"))
            return name.startsWith("ko");
    }
    return false;
}

} // namespace

void applyTheme(ThemeChoice choice) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) // for what the system draws, such as the title bar
    constexpr std::array schemes{Qt::ColorScheme::Unknown, Qt::ColorScheme::Light, Qt::ColorScheme::Dark};
    QGuiApplication::styleHints()->setColorScheme(schemes.at(static_cast<int>(choice)));
#endif
    QApplication::setStyle(new FlatStyle(choice));
}

void applyLanguage(LanguageChoice choice) {
    const QString mine = "decantTranslator";
    qDeleteAll(qApp->findChildren<QTranslator*>(mine));
    if (choice == LanguageChoice::English || (choice == LanguageChoice::System && !systemPrefersKorean()))
        return;
    for (const QString& file :
         {QString(":/decant_ko.qm"), QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_ko.qm"}) {
        auto* translator = new QTranslator(qApp);
        translator->setObjectName(mine);
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace decant
