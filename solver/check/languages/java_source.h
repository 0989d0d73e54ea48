#pragma once

#include <QString>

namespace decant {

/// What javac and java insist on being told, whatever the user called the file.
struct JavaNames {
    QString fileName;  ///< After the public class.
    QString mainClass; ///< With its package; empty if no class has a main method.
};

JavaNames javaNamesOf(QString source);

} // namespace decant
