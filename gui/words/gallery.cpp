#include "gui/words/gallery.h"

#include "gui/model/translate.h"
#include "solver/questions/strategies.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace decant {

std::vector<Example> gallery() {
    QFile file(":/examples.json");
    std::vector<Example> examples;
    if (!file.open(QIODevice::ReadOnly))
        return examples;
    const QString language = Tr::tr("en"); // each translation gives its own code
    const QJsonArray entries = QJsonDocument::fromJson(file.readAll()).array();
    for (const QJsonValue entry : entries) {
        const QJsonValue words = entry[language];
        const auto searchUnder = [&](const char* key) {
            return entry[key].isString() ? std::optional(strategyNamed(entry[key].toString().toStdString()))
                                         : std::nullopt;
        };
        examples.push_back({entry["input"].toString(), words["title"].toString(), words["lesson"].toString(),
                            searchUnder("search"), searchUnder("versus"), entry["view"] == "tree"});
    }
    return examples;
}

} // namespace decant
