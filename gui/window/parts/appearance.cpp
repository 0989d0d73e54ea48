#include "gui/window/parts/appearance.h"

#include "gui/window/parts/flat_style.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QTranslator>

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
