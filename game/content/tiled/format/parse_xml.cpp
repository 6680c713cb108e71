#include "base/core/text.hpp"
#include "content/tiled/format/element.hpp"

#include <pugixml.hpp>

#include <algorithm>

namespace ib::tiled {
namespace {

class XmlCopier {
public:
    explicit XmlCopier(Spot start) : file_(start.file) {}

    Element copy(pugi::xml_node node, std::size_t depth) {
        Element element{.tag = node.name(),
                        .spot = {file_, std::max(0, static_cast<int>(node.offset_debug()) - 1)}};
        limit_nesting(depth, element.spot);
        count(element.spot);
        for (const pugi::xml_attribute attribute : node.attributes()) {
            count(element.spot);
            element.attributes.emplace_back(attribute.name(), attribute.value());
        }
        const bool holds_ids = element.tag == "data" || element.tag == "chunk";
        for (const pugi::xml_node inner : node.children()) {
            if (inner.type() != pugi::node_element) {
                element.text += inner.value();
            } else if (holds_ids && std::string_view(inner.name()) == "tile") {
                element.text += inner.attribute("gid").as_string("0");
                element.text += ',';
            } else {
                element.children.push_back(copy(inner, depth + 1));
            }
        }
        return element;
    }

private:
    void count(Spot spot) { limit_values(++copied_, spot); }

    int file_;
    int copied_ = 0;
};

} // namespace

Element parse_xml(const std::string& text, Spot start) {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
    if (!result) {
        const bool cut_off = static_cast<std::size_t>(result.offset) + 2 >= text.size();
        throw Refusal({start.file, static_cast<int>(result.offset)},
                      "bad XML: " + lower_case(result.description()) +
                          (cut_off ? "; the file seems to be cut off" : ""));
    }
    return XmlCopier(start).copy(document.document_element(), 1);
}

} // namespace ib::tiled
