package org.ndweave;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.ndweave.Checks.assertHolds;
import static org.ndweave.Checks.assertRefused;
import static org.ndweave.Checks.matrix;
import static org.ndweave.Checks.vector;

import java.io.IOException;
import java.lang.reflect.Method;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OperatorsTest {
    private static String squeezed(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }

    private static Class<?> home(Operator operator) throws ClassNotFoundException {
        if (operator.parameters().stream().limit(1).anyMatch(p -> p.kind().equals("object"))) {
            String first = operator.parameters().get(0).name();
            return switch (operator.name().split("\\.")[0]) {
                case "plot" -> first.equals("window") ? Window.class : Figure.class;
                case "io" -> LibSvmStream.class;
                case "random" -> Generator.class;
                default -> Factor.class;
            };
        }
        String[] parts = operator.name().split("\\.");
        StringBuilder name = new StringBuilder("org.ndweave.");
        for (String part : Arrays.copyOf(parts, parts.length - 1)) {
            name.append(Character.toUpperCase(part.charAt(0))).append(part.substring(1));
        }
        return Class.forName(name + "Ops");
    }

    @Test
    void everyOperatorHasAMethodAndEveryOptionASetter() throws ClassNotFoundException {
        List<String> setters =
                Stream.of(Options.class.getMethods()).map(m -> squeezed(m.getName())).toList();
        assertTrue(Operator.names().size() > 300);
        for (String name : Operator.names()) {
            Operator operator = Operator.named(name);
            String own = squeezed(name.substring(name.lastIndexOf('.') + 1));
            assertTrue(Stream.of(home(operator).getMethods()).map(Method::getName)
                    .anyMatch(method -> squeezed(method).equals(own)), name);
            for (Operator.Parameter parameter : operator.parameters()) {
                String setter = squeezed(parameter.name());
                assertTrue(parameter.isRequired() || setters.contains(setter)
                        || setters.contains(setter + "value"), name + " " + setter);
            }
        }
    }

    @Test
    void filesAndPlots(@TempDir Path folder) {
        for (String name : List.of("x.npy", "x.npz", "x.safetensors", "x.csv.zst", "x.mtx")) {
            Ops.save(folder.resolve(name), matrix());
            assertHolds(Ops.load(folder.resolve(name)), 0, 1, 2, 3, 4, 5);
        }
        PlotOps.spy(matrix()).save(folder.resolve("x.png"));
        assertArrayEquals(new long[] {600, 800, 3}, Ops.load(folder.resolve("x.png")).shape());
    }

    @Test
    void optionalArguments() {
        assertHolds(Ops.sum(matrix()), 15);
        assertHolds(Ops.sum(matrix(), 1), 3, 12);
        assertHolds(Ops.sum(matrix(), 0, 1), 15);
        Options kept = new Options().axis(0).keepdims(true);
        assertArrayEquals(new long[] {2, 1}, matrix().sum(kept.axis(1)).shape());
        assertArrayEquals(new long[] {1, 3}, matrix().sum(kept).shape());
        assertArrayEquals(new long[] {2, 3}, Ops.zeros(2, 3).shape());
        assertHolds(Ops.arange(1, 8, new Options().step(3)), 1, 4, 7);
        assertHolds(LinalgOps.norm(vector(3, -4), 1), 7);
        assertHolds(LinalgOps.norm(vector(3, 4).reshape(1, 2), "fro"), 5);
        assertHolds(Ops.pad(vector(1), new long[][] {{1, 2}}), 0, 1, 0, 0);
    }

    @Test
    void numbersKeepTheirKind() {
        NDArray bytes = NDArray.of(new byte[] {1, 2});
        assertEquals(DType.INT8, bytes.add(1).dtype());
        assertEquals(DType.FLOAT64, Ops.subtract(0.5f, bytes).dtype());
        assertEquals(new Complex(-2, 1), Ops.multiply(new Complex(1, 2), new Complex(0, 1)).item());
        BigInteger most = BigInteger.TWO.pow(64).subtract(BigInteger.ONE);
        assertEquals(most, Ops.full(1, most, DType.UINT64).item());
        assertThrows(ArithmeticException.class, () -> bytes.add(most.add(most)));
    }

    @Test
    void outIsWrittenAndGivenBack() {
        NDArray out = Ops.zeros(2);
        assertSame(out, Ops.add(vector(1, 2), 1, new Options().out(out)));
        assertHolds(out, 2, 3);
        NDArray places = Ops.zeros(2, DType.INT64);
        Ops.TopKResult top = Ops.topK(vector(5, 9, 7), 2, new Options().out(out, places));
        assertSame(places, top.indices());
        assertHolds(out, 9, 7);
        assertHolds(places, 1, 2);
    }

    @Test
    void inPlaceFormsShowInViews() {
        NDArray x = matrix();
        x.get(0).addInPlace(2).multiplyInPlace(vector(1, 2, 3)).subtractInPlace(1).powInPlace(2)
                .remainderInPlace(100).floorDivideInPlace(2).divideInPlace(4);
        assertHolds(x, 0, 3, 2.5, 3, 4, 5);
    }

    @Test
    void indexExpressions() {
        NDArray x = matrix();
        assertHolds(x.get(-1, 1), 4);
        assertHolds(x.get(Index.ALL, Index.from(1)), 1, 2, 4, 5);
        assertHolds(x.get(Index.until(1), Index.range(0, 3, 2)), 0, 2);
        assertHolds(x.get(Index.ELLIPSIS, Index.slice(null, null, -1)), 2, 1, 0, 5, 4, 3);
        assertHolds(x.get(Index.at(0), Index.positions(2, 0)), 2, 0);
        assertArrayEquals(new long[] {2, 1, 3}, x.get(Index.ALL, Index.NEW_AXIS).shape());
        x.set(Index.of(x.greater(3)), -1);
        x.set(Index.of(Index.ALL, Index.at(0)), vector(7, 8));
        assertHolds(x, 7, 1, 2, 8, -1, -1);
    }

    @Test
    void sparseParts() {
        NDArray x = matrix().tostype(StorageType.CSR);
        assertEquals(5, x.nnz());
        assertHolds(x.indices(), 1, 2, 0, 1, 2);
        assertHolds(x.indptr(), 0, 2, 5);
        assertEquals(StorageType.CSC, x.transpose().stype());
        assertHolds(x.tostype(StorageType.COO).coords().get(0), 0, 0, 1, 1, 1);
        x.data().fill(1);
        assertHolds(x, 0, 1, 1, 1, 1, 1);
    }

    @Test
    void resultsOfEveryKind(@TempDir Path folder) throws IOException {
        assertHolds(Ops.unique(vector(2, 1, 2)).get(0), 1, 2);
        assertHolds(Ops.unique(vector(2, 1, 2), new Options().returnCounts(true)).get(1), 1, 2);
        Path saved = folder.resolve("x.params");
        Ops.saveAll(saved, List.of(matrix()), List.of("gr\u00f6\u00dfe \ud83d\ude00"));
        assertEquals(List.of("gr\u00f6\u00dfe \ud83d\ude00"), Ops.loadAll(saved).names());
        Path text = Files.writeString(folder.resolve("x.txt"), "1 qid:7 2:0.5\n");
        assertEquals(Optional.empty(), IoOps.readLibsvm(text).queryIds());
        assertHolds(IoOps.readLibsvm(text, new Options().queryId(true)).queryIds().get(), 7);
    }

    @Test
    void generatorsRepeat() {
        Generator rng = RandomOps.defaultRng(5);
        double[] first = rng.normal(new Options().size(4)).toDoubleArray();
        assertHolds(RandomOps.defaultRng(5).normal(new Options().size(4)), first);
        assertNotEquals(first[0], rng.normal().toDouble());
        List<Generator> children = rng.spawn(2);
        assertNotEquals(children.get(0).random().toDouble(), children.get(1).random().toDouble());
    }

    @Test
    void theRuntimeDescribesItself() {
        Operator update = Operator.named("optim.sgd_update");
        assertTrue(update.parameters().get(0).isMutated());
        assertEquals(0.0, update.parameters().get(3).defaultValue());
        assertFalse(update.takesOut());
        assertEquals(List.of("values", "indices"), Operator.named("top_k").outputs());
        assertEquals(System.getProperty("ndweave.version"), NDWeave.version());
        assertTrue(Device.all().contains(Device.CPU));
        assertTrue(Device.all().contains(Device.of("best")));
        assertFalse(Device.CPU.model().isEmpty());
        assertTrue(Device.CPU.totalMemory() > Device.CPU.memoryInUse());
        NDArray pending = Ops.arange(100_000.0).exp().add(1);
        assertTrue(pending.explain().contains("exp"), pending.explain());
        long before = NDWeave.counters().get("kernel_launches");
        NDWeave.eval(pending);
        assertEquals(before + 1, NDWeave.counters().get("kernel_launches"));
    }

    @Test
    void settingsTakeEffect() {
        int threads = NDWeave.numThreads();
        long limit = NDWeave.densifyLimit();
        try {
            NDWeave.setNumThreads(3);
            assertEquals(3, NDWeave.numThreads());
            NDWeave.setDensifyLimit(1000);
            assertRefused(MemoryException.class, "tostype", () -> SparseOps.eye(100).exp());
        } finally {
            NDWeave.setNumThreads(threads);
            NDWeave.setDensifyLimit(limit);
        }
    }

    @Test
    void aNegativeSeedIsItsBits() {
        Options bits = new Options().with("seed", new BigInteger("18446744073709551615"));
        double[] want = RandomOps.defaultRng(bits).random(2).toDoubleArray();
        assertHolds(RandomOps.defaultRng(-1).random(2), want);
        assertHolds(RandomOps.philox(new Options().seed(-1)).random(2), want);
        assertHolds(((Generator) NDWeave.invoke("random.default_rng", -1L)).random(2), want);
        assertHolds(RandomOps.threefry(-1).random(2),
                RandomOps.threefry(bits).random(2).toDoubleArray());
    }

    @Test
    void aCallByNameTakesPlainIndices() {
        NDArray x = matrix();
        assertHolds((NDArray) NDWeave.invoke("getitem", Map.of("x", x, "index", 1)), 3, 4, 5);
        assertHolds((NDArray) NDWeave.invoke("getitem", x, List.of(1, 0)), 3, 4, 5, 0, 1, 2);
        assertHolds((NDArray) NDWeave.invoke("getitem", x, List.of(Index.ALL, 1)), 1, 4);
        NDWeave.invoke("setitem", x, Ops.greater(x, 3), 9);
        assertHolds(x, 0, 1, 2, 3, 9, 9);
    }
}
