// The kinds of argument and result, and the descriptions of operators.

#include "check.h"

static void arguments_bind_by_name_and_position(void) {
  ndw_array *x = VECTOR(1, 5, 9), *m = matrix("dense"), *y;
  ndw_value result;
  const ndw_argument mixed[] = {
      {"max", ndw_int(6)}, {NULL, ndw_of(x)}, {NULL, ndw_default()}, {"out", ndw_default()}};
  OK(ndw_invoke(&result, "clip", mixed, COUNT(mixed)));
  CHECK(result.tag == NDW_TAG_ARRAY);
  HOLDS(result.as.array, 1, 5, 6);
  OK(ndw_value_free(&result));

  // For `axis` here the default is 0, and none means all.
  const ndw_argument by_default[] = {{NULL, NDW_LIST(ndw_of(m), ndw_of(m))}, {NULL, ndw_default()}};
  OK(ndw_invoke(&result, "concat", by_default, 2));
  OK(ndw_concat(&y, by_default[0].value, &(ndw_concat_options){.axis = ndw_none()}));
  CHECK(about(result.as.array).shape[0] == 4 && about(y).shape[0] == 12);
  FREE(x, m, y, result.as.array);
}

static void numbers_and_lists_stand_for_arrays(void) {
  ndw_array *product, *large, *z;
  uint64_t natural;
  double pair[2];
  OK(ndw_add(&product, NDW_LIST(NDW_INTS(1, 2), NDW_INTS(3, 4)), ndw_float(0.5), NULL));
  HOLDS(product, 1.5, 2.5, 3.5, 4.5);
  OK(ndw_full(&large, ndw_int(1), ndw_uint(UINT64_MAX),
              &(ndw_full_options){.dtype = ndw_of_dtype(NDW_UINT64)}));
  OK(ndw_array_read(&natural, 1, NDW_UINT64, large));
  OK(ndw_multiply(&z, ndw_complex(1, 2), NDW_INTS(3), NULL));
  OK(ndw_array_read(pair, 1, NDW_COMPLEX128, z));
  CHECK(natural == UINT64_MAX && pair[0] == 3 && pair[1] == 6);
  FREE(product, large, z);
}

static void indices_take_every_kind_of_item(void) {
  const ndw_value all = ndw_slice(NDW_OPEN, NDW_OPEN, 1),
                  backward = ndw_slice(NDW_OPEN, NDW_OPEN, -1);
  ndw_array *x = matrix("dense"), *one, *flipped, *picked, *masked, *mask, *large;
  OK(ndw_getitem(&one, x, NDW_INTS(0, -1), NULL));
  HOLDS(one, 2);
  OK(ndw_getitem(&flipped, x, NDW_LIST(ndw_none(), ndw_ellipsis(), backward), NULL));
  CHECK(about(flipped).rank == 3);
  HOLDS(flipped, 2, 0, 1, 0, 3, 0);
  OK(ndw_getitem(&picked, x, NDW_LIST(all, NDW_INTS(2, 2, 1)), NULL));
  HOLDS(picked, 2, 2, 0, 0, 0, 3);
  OK(ndw_getitem(&masked, x, NDW_LIST(NDW_LIST(ndw_bool(false), ndw_bool(true))), NULL));
  HOLDS(masked, 0, 3, 0);
  OK(ndw_greater(&mask, ndw_of(x), ndw_int(1), NULL));
  OK(ndw_getitem(&large, x, ndw_of(mask), NULL));
  HOLDS(large, 2, 3);
  OK(ndw_setitem(x, NDW_LIST(ndw_int(1), ndw_slice(1, NDW_OPEN, 1)), NDW_INTS(7, 8), NULL));
  HOLDS(flipped, 2, 0, 1, 8, 7, 0);
  FREE(x, one, flipped, picked, masked, mask, large);
}

static void out_takes_the_results(void) {
  ndw_array *x = VECTOR(3, 1, 2), *same, *values = VECTOR(0, 0), *positions = VECTOR(0, 0);
  OK(ndw_add(NULL, ndw_of(x), ndw_int(1), &(ndw_add_options){.out = ndw_of(x)}));
  HOLDS(x, 4, 2, 3);
  OK(ndw_negative(&same, x, &(ndw_negative_options){.out = NDW_LIST(ndw_of(x))}));
  CHECK(same != x);
  OK(ndw_top_k(NULL, NULL, x, 2,
               &(ndw_top_k_options){.out = NDW_LIST(ndw_of(values), ndw_of(positions))}));
  HOLDS(values, -2, -3);
  HOLDS(positions, 1, 2);
  OK(ndw_fill(same, ndw_int(6), NULL));
  HOLDS(x, 6, 6, 6);
  FREE(x, same, values, positions);
}

static void results_may_be_several_absent_or_any_number(void) {
  ndw_array *x = VECTOR(2, 1, 2), *counts, *kept, *labels, *queries = x;
  ndw_value one, two, arrays, names;
  OK(ndw_unique_counts(NULL, &counts, x, NULL));
  HOLDS(counts, 1, 2);
  OK(ndw_unique(&one, x, NULL));
  OK(ndw_unique(&two, x, &(ndw_unique_options){.return_counts = ndw_bool(true)}));
  CHECK(one.tag == NDW_TAG_ARRAY && two.tag == NDW_TAG_LIST && two.count == 2);
  OK(ndw_alias(&kept, two.as.items[1].as.array, NULL));
  OK(ndw_value_free(&one));
  OK(ndw_value_free(&two));
  HOLDS(kept, 1, 2);

  OK(ndw_save_all("pair.params", NDW_LIST(ndw_of(x), ndw_of(kept)),
                  &(ndw_save_all_options){.names = NDW_LIST(ndw_text("a"), ndw_text("b"))}));
  OK(ndw_load_all(&arrays, &names, "pair.params", NULL));
  CHECK(arrays.count == 2 && names.count == 2 && strcmp(names.as.items[1].as.text, "b") == 0);
  HOLDS(arrays.as.items[0].as.array, 2, 1, 2);
  OK(ndw_value_free(&arrays));
  OK(ndw_value_free(&names));

  const char *paths[] = {"x.npy", "x.npz", "x.safetensors", "x.csv.zst"};
  for (size_t at = 0; at < sizeof paths / sizeof *paths; at++) {
    ndw_array *back;
    OK(ndw_save(paths[at], kept, NULL));
    OK(ndw_load(&back, paths[at], NULL));
    HOLDS(back, 1, 2);
    FREE(back);
  }

  FILE *file = fopen("rows.svm", "w");
  CHECK(file && fputs("4 1:2\n", file) >= 0 && fclose(file) == 0);
  OK(ndw_io_read_libsvm(NULL, &labels, NULL, &queries, "rows.svm", NULL));
  CHECK(queries == NULL);
  HOLDS(labels, 4);
  FREE(x, counts, kept, labels);
}

static double draw(ndw_object *rng) {
  ndw_array *x;
  double number;
  OK(ndw_random_random(&x, rng, NULL));
  OK(ndw_array_read(&number, 1, NDW_FLOAT64, x));
  FREE(x);
  return number;
}

static void generators_keep_their_state(void) {
  const ndw_random_default_rng_options seeded = {.seed = ndw_int(7)};
  ndw_object *a, *b;
  ndw_value children;
  OK(ndw_random_default_rng(&a, &seeded));
  OK(ndw_random_default_rng(&b, &seeded));
  const double first = draw(a);
  CHECK(draw(a) != first && draw(b) == first);
  OK(ndw_random_spawn(&children, a, 2, NULL));
  CHECK(children.count == 2 && children.as.items[0].tag == NDW_TAG_OBJECT);
  CHECK(draw(children.as.items[0].as.object) != draw(children.as.items[1].as.object));
  OK(ndw_value_free(&children));
  OK(ndw_object_free(a));
  OK(ndw_object_free(b));
}

static void operators_are_described(void) {
  const ndw_operator *found;
  size_t count = 0;
  for (const ndw_operator *each; (each = ndw_operator_at(count)); count++) {
    OK(ndw_operator_find(&found, each->name));
    CHECK(found == each && strlen(each->doc) > 0 && strlen(each->storage) > 0);
  }
  CHECK(count > 300);

  OK(ndw_operator_find(&found, "sgd_update"));
  CHECK(strcmp(found->name, "optim.sgd_update") == 0 && !found->takes_out &&
        found->result_count == 0);
  const ndw_parameter *w = found->parameters[0], *rescale = found->parameters[4];
  CHECK(strcmp(w->kind, "array") == 0 && w->mutated && w->default_value.tag == NDW_TAG_DEFAULT);
  CHECK(strcmp(rescale->name, "rescale_grad") == 0 && rescale->default_value.as.real == 1);

  OK(ndw_operator_find(&found, "linalg.qr"));
  const ndw_parameter *mode = found->parameters[1];
  CHECK(found->parameter_count == 2 && found->result_count == 2 && found->takes_out);
  CHECK(strcmp(found->results[1]->name, "R") == 0 && strcmp(mode->kind, "choice") == 0);
  CHECK(strcmp(mode->default_value.as.text, "reduced") == 0 && mode->choices.count >= 2);
}

void test_calls(void) {
  arguments_bind_by_name_and_position();
  numbers_and_lists_stand_for_arrays();
  indices_take_every_kind_of_item();
  out_takes_the_results();
  results_may_be_several_absent_or_any_number();
  generators_keep_their_state();
  operators_are_described();
}
