// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave;

import java.util.List;
import java.util.Optional;

/** What the operators of a LibSvmStream work on, with those as methods. */
public final class LibSvmStream extends Resource {
    LibSvmStream(long handle) {
        super(handle);
    }

    /** What {@code nextBatch} gives. */
    public record NextBatchResult(NDArray x, NDArray y, Optional<NDArray> labelIndptr, Optional<NDArray> queryIds) {
        private static NextBatchResult of(List<?> values) {
            return new NextBatchResult(Reply.array(values.get(0)), Reply.array(values.get(1)), Optional.ofNullable((NDArray) values.get(2)), Optional.ofNullable((NDArray) values.get(3)));
        }
    }

    /**
     * The next batch of an open LibSVM file. At the end it has no rows.
     *
     * <p>Operator: {@code io.next_batch}. Storage: as described.
     */
    public NextBatchResult nextBatch() {
        return NextBatchResult.of((List<?>) Call.operator("io.next_batch", new Object[] {this}, Named.NONE));
    }
}
