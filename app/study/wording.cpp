#include "app/study/wording.h"

#include "app/document/qt_values.h"

namespace trammel {
namespace {

Dimension dimensionOf(Amount::Name name) {
    return kAmounts[static_cast<size_t>(name)].second;
}

const Amount* findAmount(const Finding& finding, Amount::Name name) {
    const auto found = std::ranges::find(finding.amounts, name, &Amount::name);
    return found != finding.amounts.end() ? &*found : nullptr;
}

}  // namespace

Wording::Wording(const Specimen& specimen, const Study& study, const Findings& findings)
    : specimen_(specimen), study_(study), findings_(findings) {
    constexpr size_t kMostProperties = 50;
    for (const Finding& finding : findings.rows) {
        hasCounts_ = hasCounts_ || finding.count > 0;
        for (const Amount& amount : finding.amounts) amounts_.insert(amount.name);
        for (const Property& property : propertiesOf(finding)) {
            if (properties_.size() < kMostProperties && !std::ranges::contains(properties_, property.name))
                properties_.push_back(property.name);
        }
    }
}

QString Wording::titleOf(Study::Kind kind) {
    const std::array titles{tr("Clash and Clearance"), tr("Compare Revisions"), tr("Wall Thickness"),
                            tr("Draft and Undercuts"), tr("Overhangs"),         tr("Curvature"),
                            tr("Zebra Stripes"),       tr("Model Health"),      tr("Parts List"),
                            tr("Hole Table")};
    static_assert(std::tuple_size_v<decltype(titles)> == kStudyNames.size());
    return titles[static_cast<size_t>(kind)];
}

QString Wording::titleOf(Finding::Kind kind) {
    const std::array titles{tr("Interference"),
                            tr("Gap"),
                            tr("Contact"),
                            tr("Changed"),
                            tr("Moved"),
                            tr("Added"),
                            tr("Removed"),
                            tr("Too thin"),
                            tr("Thinnest wall"),
                            tr("Undercut"),
                            tr("Too little draft"),
                            tr("Overhang"),
                            tr("Tight radius"),
                            tr("Open edges"),
                            tr("Non-manifold edges"),
                            tr("Flipped triangles"),
                            tr("Assembly"),
                            tr("Part"),
                            tr("Through hole"),
                            tr("Blind hole")};
    static_assert(std::tuple_size_v<decltype(titles)> == kFindingNames.size());
    return titles[static_cast<size_t>(kind)];
}

QString Wording::titleOf(Amount::Name name) {
    const std::array titles{tr("Gap"),       tr("Deviation"), tr("Shift"),    tr("Thickness"), tr("Angle"),
                            tr("Radius"),    tr("Area"),      tr("Diameter"), tr("Depth"),     tr("Position"),
                            tr("Direction"), tr("Size"),      tr("Volume"),   tr("Mass")};
    static_assert(std::tuple_size_v<decltype(titles)> == kAmounts.size());
    return titles[static_cast<size_t>(name)];
}

QString Wording::limitTitleOf(Study::Kind kind) {
    return QStringList{tr("Least gap"),   tr("Tolerance"), tr("Least wall"),
                       tr("Least draft"), tr("Steepest"),  tr("Least radius")}
        .value(static_cast<int>(kind));
}

QString Wording::headingOf(const Study& study) {
    QStringList parts{titleOf(study.kind)};
    const bool isAngle = takesAngle(study.kind);
    if (const QString limit = limitTitleOf(study.kind); !limit.isEmpty())
        parts << limit + " " + Units().text(isAngle ? Dimension::Angle : Dimension::Length, {study.limit, 0, 0});
    if (isAngle) parts << tr("Along %1").arg(Units().text(Dimension::Direction, glm::normalize(study.direction)));
    return parts.join("  ·  ");
}

QString Wording::causeOf(const Error& error) {
    // The core has no Qt, so its sentences are marked here.
    [[maybe_unused]] constexpr std::array kUsual{
        QT_TR_NOOP("Open the other revision into this scene, or select the two things to compare."),
        QT_TR_NOOP("Something that the study is about is no longer in the model."),
        QT_TR_NOOP("There are no faces in sight to study.")};
    return tr(error.message.c_str());
}

QString Wording::summary() const {
    using enum Study::Kind;
    if (study_.kind == Zebra)
        return tr("A stripe breaks where faces meet at an angle, and bends sharply where their curvature jumps.");
    if (study_.kind == Parts) return tr("Parts in sight: %L1").arg(findings_.studied);
    std::map<Finding::Kind, size_t> counts;
    for (const Finding& finding : findings_.rows) ++counts[finding.kind];
    counts.erase(Finding::Kind::Thinnest);
    QStringList parts;
    for (const auto& [kind, count] : counts) parts << tr("%1: %L2").arg(titleOf(kind)).arg(count);
    if (parts.empty())
        parts << (study_.kind == Compare                        ? tr("No differences")
                  : study_.kind == Clash || study_.kind > Zebra ? tr("Nothing found")
                                                                : tr("All within the limit"));
    if (study_.kind == Compare) parts << tr("The same: %L1").arg(findings_.studied);
    if (findings_.omitted > 0) parts << tr("Lesser ones that are not listed: %L1").arg(findings_.omitted);
    return parts.join("  ·  ");
}

QString Wording::textOf(const Amount& amount) const {
    return (amount.exact ? "" : "≈ ") + units_.text(dimensionOf(amount.name), amount.value, amount.exact);
}

QString Wording::namesOf(const Finding& finding) const {
    const bool isListed = study_.kind == Study::Kind::Parts;
    QStringList names;
    for (const uint32_t item : finding.items)
        names << toQString(isListed ? specimen_.scene->content((*specimen_.snapshot)[item].segment).name
                                    : specimen_.nameOf(item))
                     .simplified();
    if (study_.kind == Study::Kind::Compare) names.removeDuplicates();
    return names.join(study_.kind == Study::Kind::Compare ? " → " : " / ");
}

Properties Wording::propertiesOf(const Finding& finding) const {
    return study_.kind == Study::Kind::Parts
               ? specimen_.scene->content((*specimen_.snapshot)[finding.items[0]].segment).properties
               : Properties();
}

QString Wording::entry(size_t row) const {
    const Finding& finding = findings_.rows[row];
    const QString indent(4 * static_cast<qsizetype>(finding.level), ' ');
    const QString number = indent + QString::number(row + 1) + ".  ";
    QStringList amounts;
    for (const Amount& amount : finding.amounts) {
        if (amount.name != Amount::Name::Direction && amount.name != Amount::Name::Volume)
            amounts << (amount.name == Amount::Name::Diameter ? "Ø "
                        : amount.name == Amount::Name::Depth  ? "↧ "
                                                              : "") +
                           textOf(amount);
    }
    if (study_.kind == Study::Kind::Parts)
        return number + namesOf(finding) + tr("   × %L1").arg(finding.count) + '\n' + indent + amounts.join("  ·  ");
    if (study_.kind == Study::Kind::Health) amounts << QString::number(finding.count);
    const QString last = study_.kind == Study::Kind::Holes ? amounts.takeLast() : namesOf(finding);
    return number + titleOf(finding.kind) + "  " + amounts.join("  ·  ") + '\n' + last;
}

QStringList Wording::heads() const {
    QStringList heads{tr("No."), study_.isIndented ? tr("Level") : tr("Kind"), tr("Name")};
    if (hasCounts_)
        heads << (study_.kind == Study::Kind::Parts     ? tr("Quantity")
                  : study_.kind == Study::Kind::Compare ? tr("Faces")
                                                        : tr("Count"));
    for (const std::string& name : properties_) heads << toQString(name);
    return heads;
}

QStringList Wording::wordsOf(size_t row) const {
    const Finding& finding = findings_.rows[row];
    QStringList cells{QString::number(row + 1),
                      study_.isIndented ? QString::number(finding.level + 1) : titleOf(finding.kind), namesOf(finding)};
    if (hasCounts_) cells << (finding.count > 0 ? QString::number(finding.count) : QString());
    const Properties own = propertiesOf(finding);
    for (const std::string& name : properties_) {
        const auto found = std::ranges::find(own, name, &Property::name);
        cells << (found != own.end() ? toQString(found->value) : QString());
    }
    return cells;
}

// A page has room for few of the properties, and contacts are no faults.
QList<QStringList> Wording::table() const {
    constexpr qsizetype kMostWords = 7;
    QList<QStringList> rows{heads().mid(0, kMostWords)};
    for (const Amount::Name name : amounts_) rows[0] << titleOf(name);
    for (size_t i = 0; i < findings_.rows.size(); ++i) {
        if (findings_.rows[i].kind == Finding::Kind::Contact) continue;
        rows << wordsOf(i).mid(0, kMostWords);
        rows.back()[2].prepend(QString(3 * static_cast<qsizetype>(findings_.rows[i].level), ' '));
        for (const Amount::Name name : amounts_) {
            const Amount* amount = findAmount(findings_.rows[i], name);
            rows.back() << (amount != nullptr ? textOf(*amount) : QString());
        }
    }
    return rows;
}

QString Wording::csv() const {
    const auto quoted = [](QStringList cells) {
        std::ranges::transform(cells, cells.begin(), Units::csvText);
        return cells;
    };
    QStringList cells = quoted(heads());
    for (const Amount::Name name : amounts_) {
        const QString unit = units_.scaleOf(dimensionOf(name), Vec3(0)).symbol;
        for (const QString& axis : isScalar(dimensionOf(name)) ? QStringList{""} : QStringList{" X", " Y", " Z"})
            cells << Units::csvText(titleOf(name) + axis + (unit.isEmpty() ? "" : " (" + unit + ")"));
    }
    QString all = (cells << Units::csvText(tr("Exact"))).join(',') + "\r\n";
    for (size_t i = 0; i < findings_.rows.size(); ++i) {
        const Finding& finding = findings_.rows[i];
        cells = quoted(wordsOf(i));
        for (const Amount::Name name : amounts_) {
            const Amount* amount = findAmount(finding, name);
            const double unit = units_.scaleOf(dimensionOf(name), Vec3(0)).size;
            for (int k = 0; k < (isScalar(dimensionOf(name)) ? 1 : 3); ++k)
                cells << (amount != nullptr ? Units::csvNumber(amount->value[k], unit) : QString());
        }
        all += (cells << (std::ranges::all_of(finding.amounts, &Amount::exact) ? "yes" : "no")).join(',') + "\r\n";
    }
    return all;
}

}  // namespace trammel
