#pragma once

#include <QString>

namespace decant {

enum class ThemeChoice { System, Light, Dark };
enum class LanguageChoice { System, English, Korean };

/// For the whole application. Widgets follow through their palette.
void applyTheme(ThemeChoice choice);

/// For the whole application. Widgets that exist keep their words.
void applyLanguage(LanguageChoice choice);

} // namespace decant
