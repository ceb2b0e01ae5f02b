#include "map/layers/layer.h"

#include "map/tiles/image.h"

void tti_layer_free(struct heap *heap, struct layer *layer) {
    tti_object_list_free(heap, &layer->objects);
    tti_chunks_free(heap, &layer->chunks);
    tti_usage_free(heap, &layer->usage);
    image_release(layer->desc.image);
    heap_free(heap, layer->copies);
    heap_free(heap, layer);
}
