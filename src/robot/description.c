#include "robot/description.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/map.h"
#include "base/str.h"
#include "gltf/model.h"
#include "robot/rotation.h"

#define SPACE " \t\r\n"

typedef struct {
    Arena *arena;
    Description *description;
    Error *error;
    Map taken; /* the elements that have been dealt with, and all below them */
} Reader;

/* Reads the attribute, or with NULL the element's text. Leaves `out` alone where there is none. */
static bool read_numbers(double *out, size_t count, const XmlElement *element,
                         const char *attribute, Error *error) {
    if (!element) {
        return true;
    }
    const char *text = attribute ? xml_attribute(element, attribute) : element->text;
    if (!text || text[strspn(text, SPACE)] == '\0') {
        return true;
    }
    const char *at = text;
    size_t read = 0;
    for (char *end = NULL; read < count; read++, at = end) {
        out[read] = strtod(at, &end);
        if (end == at || !isfinite(out[read]) || !strchr(SPACE, *end)) {
            break;
        }
    }
    return (read == count && at[strspn(at, SPACE)] == '\0') ||
           FAIL(error, "line %zu: <%s%s%s> needs %zu number%s, not '%.80s'%s", element->line,
                element->name, attribute ? " " : "", attribute ? attribute : "", count,
                str_plural(count), text,
                strchr(text, ',') ? "; write decimals with a point, and part them with spaces"
                                  : "");
}

static void take(Reader *reader, const XmlElement *element) {
    uintptr_t key = (uintptr_t)element;
    MAP_PUT(reader->arena, &reader->taken, key, reader);
}

static void note_fault(Reader *reader, const XmlElement *element) {
    VEC_PUSH(reader->arena, &reader->description->faults,
             arena_strdup(reader->arena, reader->error->message));
    take(reader, element);
}

static Reference reference_at(const XmlElement *element, const char *uri, const char *link) {
    return (Reference){.uri = uri ? uri : "",
                       .line = element->line,
                       .link = link,
                       .use = {.description = USE_IN_SDF, .scale = {1, 1, 1}},
                       .rotation = gltf_matrix_identity()};
}

static bool is_shape(const XmlElement *element) {
    return str_eq(element->name, "visual") || str_eq(element->name, "collision");
}

/* Takes the role and the material from the visual or collision. */
static void add_shape(Reader *reader, Reference *reference, const XmlElement *shape) {
    bool visual = str_eq(shape->name, "visual");
    reference->use.role = visual ? USE_VISUAL : USE_COLLISION;
    reference->use.has_material = visual && xml_child(shape, "material");
    take(reader, xml_child(xml_child(shape, "geometry"), "mesh"));
    VEC_PUSH(reader->arena, &reader->description->references, *reference);
}

static bool read_urdf_shape(Reader *reader, const XmlElement *shape) {
    const XmlElement *mesh = xml_child(xml_child(shape, "geometry"), "mesh");
    const XmlElement *origin = xml_child(shape, "origin");
    if (!mesh) {
        return true;
    }
    Reference reference =
        reference_at(mesh, xml_attribute(mesh, "filename"), xml_attribute(shape->parent, "name"));
    double rpy[3] = {0};
    if (!read_numbers(reference.use.scale, 3, mesh, "scale", reader->error) ||
        !read_numbers(rpy, 3, origin, "rpy", reader->error)) {
        return false;
    }
    reference.use.description = USE_IN_URDF;
    reference.rotation = rotation_from_rpy(rpy);
    double quaternion[4] = {0};
    if (xml_attribute(origin, "quat_xyzw")) {
        if (!read_numbers(quaternion, 4, origin, "quat_xyzw", reader->error)) {
            return false;
        }
        reference.rotation = rotation_from_quaternion(quaternion);
    }
    add_shape(reader, &reference, shape);
    return true;
}

static bool read_pose(GltfMatrix *out, const XmlElement *owner, Error *error) {
    const XmlElement *pose = xml_child(owner, "pose");
    bool quaternion = str_eq(xml_attribute(pose, "rotation_format"), "quat_xyzw");
    const char *degrees = xml_attribute(pose, "degrees");
    double numbers[7] = {0};
    if (!read_numbers(numbers, quaternion ? 7 : 6, pose, NULL, error)) {
        return false;
    }
    for (int i = 3; i < 6 && degrees && (str_eq_nocase(degrees, "true") || str_eq(degrees, "1"));
         i++) {
        numbers[i] *= M_PI / 180;
    }
    *out = quaternion ? rotation_from_quaternion(numbers + 3) : rotation_from_rpy(numbers + 3);
    return true;
}

/* Frames are not followed, so a pose that is relative to one may be turned any way. */
static bool is_relative(const XmlElement *owner) {
    const char *frame = xml_attribute(xml_child(owner, "pose"), "relative_to");
    return frame && frame[0];
}

static bool read_sdf_shape(Reader *reader, const XmlElement *shape, bool tilted) {
    const XmlElement *mesh = xml_child(xml_child(shape, "geometry"), "mesh");
    const XmlElement *uri = xml_child(mesh, "uri");
    const XmlElement *scale = xml_child(mesh, "scale");
    if (!mesh) {
        return true;
    }
    Reference reference = reference_at(uri ? uri : mesh, xml_child_text(mesh, "uri"),
                                       xml_attribute(shape->parent, "name"));
    if (!read_numbers(reference.use.scale, 3, scale, NULL, reader->error) ||
        !read_pose(&reference.rotation, shape, reader->error)) {
        return false;
    }
    const char *optimization = xml_attribute(mesh, "optimization");
    const char *submesh = xml_child_text(xml_child(mesh, "submesh"), "name");
    reference.use.submesh = submesh && submesh[0] ? submesh : NULL;
    reference.use.convex = str_starts(optimization ? optimization : "", "convex");
    reference.tilted = tilted || is_relative(shape);
    add_shape(reader, &reference, shape);
    return true;
}

static bool add_actor_file(Reader *reader, const XmlElement *part, MeshUse use, bool tilted) {
    const XmlElement *file = xml_child(part, "filename");
    const XmlElement *scale = xml_child(part, "scale");
    double factor = 1;
    if (!read_numbers(&factor, 1, scale, NULL, reader->error)) {
        return false;
    }
    if (file) {
        Reference reference = reference_at(file, file->text, xml_attribute(part->parent, "name"));
        reference.use = use;
        reference.use.scale[0] = reference.use.scale[1] = reference.use.scale[2] = factor;
        reference.tilted = tilted;
        VEC_PUSH(reader->arena, &reader->description->references, reference);
        take(reader, file);
    }
    return true;
}

static bool read_actor(Reader *reader, const XmlElement *actor, bool tilted) {
    const XmlElement *skin = xml_child(actor, "skin");
    MeshUse use = {.role = USE_ACTOR_ANIMATION,
                   .description = USE_IN_SDF,
                   .has_trajectory = xml_child(xml_child(actor, "script"), "trajectory") != NULL};
    size_t animations = 0;
    for (const XmlElement *part = actor->child; part; part = part->next) {
        const char *file = xml_child_text(part, "filename");
        if (file && str_eq(part->name, "animation")) {
            animations++;
            use.has_other_animation = use.has_other_animation || !gltf_is_model_name(file);
        }
    }
    const char *skin_file = xml_child_text(skin, "filename");
    for (const XmlElement *part = actor->child; part; part = part->next) {
        bool repeats_skin = animations == 1 && str_eq(xml_child_text(part, "filename"), skin_file);
        if (!str_eq(part->name, "animation")) {
            continue;
        }
        if (repeats_skin) {
            take(reader, part);
        } else if (!add_actor_file(reader, part, use, tilted)) {
            return false;
        }
    }
    use.role = USE_ACTOR_SKIN;
    return add_actor_file(reader, skin, use, tilted);
}

static void add_include(Reader *reader, const XmlElement *uri, bool tilted) {
    Reference reference = reference_at(uri, uri->text, NULL);
    reference.is_include = true;
    take(reader, uri);
    reference.tilted = tilted;
    VEC_PUSH(reader->arena, &reader->description->references, reference);
}

static bool holds_shapes(const XmlElement *element) {
    static const char *const names[] = {"world", "population", "model", "actor", "link", "include"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (str_eq(element->name, names[i])) {
            return true;
        }
    }
    return false;
}

/* NOLINTNEXTLINE(misc-no-recursion): xml_parse bounds the depth. */
static void read_sdf(Reader *reader, const XmlElement *parent, bool tilted) {
    for (const XmlElement *element = parent->child; element; element = element->next) {
        if (is_shape(element) && !read_sdf_shape(reader, element, tilted)) {
            note_fault(reader, element);
        }
        if (!holds_shapes(element)) {
            continue;
        }
        GltfMatrix rotation;
        bool posed = read_pose(&rotation, element, reader->error);
        if (!posed) {
            note_fault(reader, xml_child(element, "pose"));
        }
        bool turned = tilted || !posed || is_relative(element) || !rotation_raises(&rotation, 2);
        if (str_eq(element->name, "include")) {
            const XmlElement *uri = xml_child(element, "uri");
            add_include(reader, uri ? uri : element, turned);
            continue;
        }
        if (str_eq(element->name, "actor") && !read_actor(reader, element, turned)) {
            note_fault(reader, xml_child(element, "skin"));
        }
        read_sdf(reader, element, turned);
    }
}

/* What a <gazebo> element holds is SDF. With a `reference` it is merged into that link, whose own
 * rotation is not followed there. */
static void read_extension(Reader *reader, const XmlElement *extension) {
    const char *link = xml_attribute(extension, "reference");
    size_t first = reader->description->references.count;
    read_sdf(reader, extension, link != NULL);
    for (size_t i = first; i < reader->description->references.count; i++) {
        Reference *reference = &reader->description->references.at[i];
        reference->link = reference->link ? reference->link : link;
    }
}

static void read_urdf(Reader *reader, const XmlElement *robot) {
    for (const XmlElement *part = robot->child; part; part = part->next) {
        if (str_eq(part->name, "gazebo")) {
            read_extension(reader, part);
        }
        for (const XmlElement *shape = str_eq(part->name, "link") ? part->child : NULL; shape;
             shape = shape->next) {
            if (is_shape(shape) && !read_urdf_shape(reader, shape)) {
                note_fault(reader, shape);
            }
        }
    }
}

/* Exporters name links and visuals after their files, and other elements then repeat those names.
 */
static Map names_in(Arena *arena, const XmlElement *root) {
    Map names = {0};
    for (const XmlElement *element = root; element; element = xml_following(element)) {
        const char *name = xml_attribute(element, "name");
        if (name) {
            map_put(arena, &names, name, (void *)name);
        }
    }
    return names;
}

static bool names_a_file(const char *key) {
    static const char *const keys[] = {"uri", "url", "file", "filename", "path"};
    return strings_contain(&(Strings){(const char **)keys, COUNT_OF(keys), 0}, key);
}

static void add_mention(Reader *reader, const Map *names, const XmlElement *element,
                        const char *key, const char *text) {
    if (gltf_is_model_name(text) && (names_a_file(key) || !map_get(names, text))) {
        Reference reference = reference_at(element, text, NULL);
        reference.unfollowed =
            arena_printf(reader->arena, "it is in <%s><%s>, and what loads it there is not known",
                         element->parent->name, element->name);
        VEC_PUSH(reader->arena, &reader->description->references, reference);
    }
}

/* The glTF files that are named anywhere else, as in a plugin. */
/* NOLINTNEXTLINE(misc-no-recursion): xml_parse bounds the depth. */
static void add_mentions(Reader *reader, const Map *names, const XmlElement *parent) {
    for (const XmlElement *element = parent->child; element; element = element->next) {
        uintptr_t key = (uintptr_t)element;
        if (MAP_GET(&reader->taken, key)) {
            continue;
        }
        for (const char **pair = element->attributes; *pair; pair += 2) {
            add_mention(reader, names, element, pair[0], pair[1]);
        }
        add_mention(reader, names, element, element->name, element->text);
        add_mentions(reader, names, element);
    }
}

static bool read_config(Reader *reader, const XmlElement *model) {
    const XmlElement *newest = NULL;
    const char *newest_version = "";
    for (const XmlElement *sdf = model->child; sdf; sdf = sdf->next) {
        const char *version = xml_attribute(sdf, "version");
        version = version ? version : "";
        if (str_eq(sdf->name, "sdf") && (!newest || strverscmp(version, newest_version) > 0)) {
            newest = sdf;
            newest_version = version;
        }
    }
    if (!newest) {
        return FAIL(reader->error, "line %zu: <model> has no <sdf> that names the model's file%s",
                    model->line,
                    xml_child(model, "link") ? "; an SDF file needs <sdf> around its <model>" : "");
    }
    add_include(reader, newest, false);
    return true;
}

bool description_read(Description *out, Arena *arena, const XmlElement *root, Error *error) {
    *out = (Description){0};
    Reader reader = {.arena = arena, .description = out, .error = error};
    if (str_eq(root->name, "model")) {
        out->kind = DESCRIPTION_CONFIG;
        return read_config(&reader, root);
    }
    if (str_eq(root->name, "robot")) {
        out->kind = DESCRIPTION_URDF;
        read_urdf(&reader, root);
    } else if (str_eq(root->name, "sdf") || str_eq(root->name, "gazebo")) {
        out->kind = DESCRIPTION_SDF;
        read_sdf(&reader, root, false);
    } else {
        return FAIL(
            error,
            "line %zu: its root element is <%s>, where a URDF has <robot>, an SDF <sdf> and a "
            "model.config <model>",
            root->line, root->name);
    }
    Map names = names_in(arena, root);
    add_mentions(&reader, &names, root);
    return true;
}
