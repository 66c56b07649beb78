// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave;

import java.util.List;

/**
 * Optional arguments by name, as in {@code new Options().axis(1).keepdims(true)}.
 *
 * <p>It is immutable: each method gives a copy with that argument set. An operator's method lists
 * the names that it takes, and throws {@link ArgumentTypeException} for any other.
 */
public final class Options {
    final Named named;

    /** No arguments. */
    public Options() {
        this(Named.NONE);
    }

    private Options(Named named) {
        this.named = named;
    }

    /** Sets an argument by its name in the operator reference. Null asks for the default. */
    public Options with(String name, Object value) {
        return new Options(named.with(name, value));
    }

    /** Sets the arrays to write the results into, one for each. The call gives them back. */
    public Options out(NDArray... arrays) {
        return with("out", arrays.length == 1 ? arrays[0] : List.of(arrays));
    }

    /**
     * Sets {@code M}, for {@code sparse.linalg.bicgstab}, {@code sparse.linalg.cg}, {@code
     * sparse.linalg.eigsh}, {@code sparse.linalg.gmres}.
     */
    public Options M(Factor value) {
        return with("M", value);
    }

    /**
     * Sets {@code M}, for {@code sparse.linalg.bicgstab}, {@code sparse.linalg.cg}, {@code
     * sparse.linalg.eigsh}, {@code sparse.linalg.gmres}.
     */
    public Options M(LinearOperator value) {
        return with("M", value);
    }

    /**
     * Sets {@code M}, for {@code sparse.linalg.bicgstab}, {@code sparse.linalg.cg}, {@code
     * sparse.linalg.eigsh}, {@code sparse.linalg.gmres}.
     */
    public Options M(NDArray value) {
        return with("M", value);
    }

    /** Sets {@code M}, for {@code tri}. */
    public Options M(long value) {
        return with("M", value);
    }

    /** Sets {@code Minv}, for {@code sparse.linalg.eigsh}. */
    public Options Minv(Factor value) {
        return with("Minv", value);
    }

    /** Sets {@code Minv}, for {@code sparse.linalg.eigsh}. */
    public Options Minv(LinearOperator value) {
        return with("Minv", value);
    }

    /** Sets {@code Minv}, for {@code sparse.linalg.eigsh}. */
    public Options Minv(NDArray value) {
        return with("Minv", value);
    }

    /** Sets {@code N}, for {@code vander}. */
    public Options N(long value) {
        return with("N", value);
    }

    /** Sets {@code OPinv}, for {@code sparse.linalg.eigsh}. */
    public Options OPinv(Factor value) {
        return with("OPinv", value);
    }

    /** Sets {@code OPinv}, for {@code sparse.linalg.eigsh}. */
    public Options OPinv(LinearOperator value) {
        return with("OPinv", value);
    }

    /** Sets {@code OPinv}, for {@code sparse.linalg.eigsh}. */
    public Options OPinv(NDArray value) {
        return with("OPinv", value);
    }

    /** Sets {@code UPLO}, for {@code linalg.eigh}, {@code linalg.eigvalsh}. */
    public Options UPLO(String value) {
        return with("UPLO", value);
    }

    /** Sets {@code anti_aliasing}, for {@code image.rescale}, {@code image.resize}. */
    public Options antiAliasing(boolean value) {
        return with("anti_aliasing", value);
    }

    /** Sets {@code anti_aliasing_sigma}, for {@code image.rescale}, {@code image.resize}. */
    public Options antiAliasingSigma(NDArray value) {
        return with("anti_aliasing_sigma", value);
    }

    /** Sets {@code anti_aliasing_sigma}, for {@code image.rescale}, {@code image.resize}. */
    public Options antiAliasingSigma(Number value) {
        return with("anti_aliasing_sigma", value);
    }

    /** Sets {@code append}, for {@code diff}. */
    public Options append(NDArray value) {
        return with("append", value);
    }

    /** Sets {@code append}, for {@code diff}. */
    public Options append(Number value) {
        return with("append", value);
    }

    /**
     * Sets {@code assume_unique}, for {@code intersect1d}, {@code isin}, {@code setdiff1d}, {@code
     * setxor1d}.
     */
    public Options assumeUnique(boolean value) {
        return with("assume_unique", value);
    }

    /**
     * Sets {@code atol}, for {@code allclose}, {@code isclose}, {@code sparse.linalg.bicgstab},
     * {@code sparse.linalg.cg} and others.
     */
    public Options atol(Number value) {
        return with("atol", value);
    }

    /** Sets {@code aweights}, for {@code cov}, {@code stats.cov}. */
    public Options aweights(NDArray value) {
        return with("aweights", value);
    }

    /**
     * Sets {@code axes}, for {@code fft.fft2}, {@code fft.fftn}, {@code fft.fftshift}, {@code
     * fft.ifft2} and others.
     */
    public Options axes(long value) {
        return with("axes", value);
    }

    /**
     * Sets {@code axes}, for {@code fft.fft2}, {@code fft.fftn}, {@code fft.fftshift}, {@code
     * fft.ifft2} and others.
     */
    public Options axes(long... value) {
        return with("axes", value == null ? null : value.clone());
    }

    /** Sets {@code axes}, for {@code tensordot}. */
    public Options axes(long[][] value) {
        return with("axes", value);
    }

    /**
     * Sets {@code axis}, for {@code all}, {@code any}, {@code append}, {@code argmax} and others.
     */
    public Options axis(long value) {
        return with("axis", value);
    }

    /**
     * Sets {@code axis}, for {@code all}, {@code any}, {@code argmax}, {@code argmin} and others.
     */
    public Options axis(long... value) {
        return with("axis", value == null ? null : value.clone());
    }

    /** Sets {@code axis1}, for {@code diagonal}, {@code trace}. */
    public Options axis1(long value) {
        return with("axis1", value);
    }

    /** Sets {@code axis2}, for {@code diagonal}, {@code trace}. */
    public Options axis2(long value) {
        return with("axis2", value);
    }

    /** Sets {@code axisa}, for {@code cross}. */
    public Options axisa(long value) {
        return with("axisa", value);
    }

    /** Sets {@code axisb}, for {@code cross}. */
    public Options axisb(long value) {
        return with("axisb", value);
    }

    /** Sets {@code axisc}, for {@code cross}. */
    public Options axisc(long value) {
        return with("axisc", value);
    }

    /** Sets {@code azimuth}, for {@code plot.view}. */
    public Options azimuth(Number value) {
        return with("azimuth", value);
    }

    /** Sets {@code b}, for {@code special.logsumexp}, {@code special.signed_logsumexp}. */
    public Options b(NDArray value) {
        return with("b", value);
    }

    /** Sets {@code b}, for {@code special.logsumexp}, {@code special.signed_logsumexp}. */
    public Options b(Number value) {
        return with("b", value);
    }

    /** Sets {@code base}, for {@code logspace}. */
    public Options base(Number value) {
        return with("base", value);
    }

    /** Sets {@code beta}, for {@code optim.ftrl_update}. */
    public Options beta(Number value) {
        return with("beta", value);
    }

    /** Sets {@code beta1}, for {@code optim.adam_update}. */
    public Options beta1(Number value) {
        return with("beta1", value);
    }

    /** Sets {@code beta2}, for {@code optim.adam_update}. */
    public Options beta2(Number value) {
        return with("beta2", value);
    }

    /** Sets {@code bias}, for {@code signal.conv2d}. */
    public Options bias(NDArray value) {
        return with("bias", value);
    }

    /** Sets {@code bias}, for {@code cov}, {@code stats.cov}. */
    public Options bias(boolean value) {
        return with("bias", value);
    }

    /** Sets {@code bins}, for {@code histogram2d}. */
    public Options bins(List<NDArray> value) {
        return with("bins", value);
    }

    /** Sets {@code bins}, for {@code histogram}. */
    public Options bins(NDArray value) {
        return with("bins", value);
    }

    /**
     * Sets {@code bins}, for {@code histogram}, {@code histogram2d}, {@code histogram_bin_edges}.
     */
    public Options bins(Number value) {
        return with("bins", value);
    }

    /** Sets {@code bins}, for {@code histogram_bin_edges}. */
    public Options bins(String value) {
        return with("bins", value);
    }

    /** Sets {@code bins}, for {@code image.denoise_bilateral}, {@code plot.hist}. */
    public Options bins(long value) {
        return with("bins", value);
    }

    /** Sets {@code block_size}, for {@code vision.corner_harris}, {@code vision.detect_harris}. */
    public Options blockSize(long value) {
        return with("block_size", value);
    }

    /**
     * Sets {@code border}, for {@code vision.detect_fast}, {@code vision.detect_harris}, {@code
     * vision.detect_susan}.
     */
    public Options border(long value) {
        return with("border", value);
    }

    /**
     * Sets {@code boundary}, for {@code signal.convolve2d}, {@code signal.correlate2d}, {@code
     * signal.separable_convolve2d}.
     */
    public Options boundary(String value) {
        return with("boundary", value);
    }

    /** Sets {@code btol}, for {@code sparse.linalg.lsqr}. */
    public Options btol(Number value) {
        return with("btol", value);
    }

    /** Sets {@code buffer_rows}, for {@code io.open_libsvm}. */
    public Options bufferRows(long value) {
        return with("buffer_rows", value);
    }

    /** Sets {@code c_dog}, for {@code vision.gloh}, {@code vision.sift}. */
    public Options cDog(Number value) {
        return with("c_dog", value);
    }

    /** Sets {@code c_edge}, for {@code vision.gloh}, {@code vision.sift}. */
    public Options cEdge(Number value) {
        return with("c_edge", value);
    }

    /** Sets {@code c_max}, for {@code vision.gloh}, {@code vision.sift}. */
    public Options cMax(Number value) {
        return with("c_max", value);
    }

    /** Sets {@code calc_var}, for {@code sparse.linalg.lsqr}. */
    public Options calcVar(boolean value) {
        return with("calc_var", value);
    }

    /**
     * Sets {@code callback}, for {@code sparse.linalg.bicgstab}, {@code sparse.linalg.cg}, {@code
     * sparse.linalg.gmres}.
     */
    public Options callback(Callback value) {
        return with("callback", value);
    }

    /** Sets {@code callback_type}, for {@code sparse.linalg.gmres}. */
    public Options callbackType(String value) {
        return with("callback_type", value);
    }

    /** Sets {@code center}, for {@code image.moments_central}. */
    public Options center(NDArray value) {
        return with("center", value);
    }

    /**
     * Sets {@code channel_axis}, for {@code image.denoise_bilateral}, {@code image.gray2rgb},
     * {@code image.histogram}, {@code image.hsv2rgb} and others.
     */
    public Options channelAxis(long value) {
        return with("channel_axis", value);
    }

    /** Sets {@code check_valid}, for {@code random.multivariate_normal}. */
    public Options checkValid(String value) {
        return with("check_valid", value);
    }

    /**
     * Sets {@code clip}, for {@code image.landweber}, {@code image.rescale}, {@code image.resize},
     * {@code image.richardson_lucy} and others.
     */
    public Options clip(boolean value) {
        return with("clip", value);
    }

    /**
     * Sets {@code clip_gradient}, for {@code optim.adagrad_update}, {@code optim.adam_update},
     * {@code optim.ftrl_update}, {@code optim.sgd_mom_update} and others.
     */
    public Options clipGradient(Number value) {
        return with("clip_gradient", value);
    }

    /**
     * Sets {@code color}, for {@code plot.bars}, {@code plot.hist}, {@code plot.line}, {@code
     * plot.quiver} and others.
     */
    public Options color(String value) {
        return with("color", value);
    }

    /** Sets {@code colorbar}, for {@code plot.imshow}, {@code plot.surface}. */
    public Options colorbar(boolean value) {
        return with("colorbar", value);
    }

    /**
     * Sets {@code colormap}, for {@code plot.imshow}, {@code plot.scatter}, {@code plot.spy},
     * {@code plot.surface}.
     */
    public Options colormap(String value) {
        return with("colormap", value);
    }

    /** Sets {@code column_start}, for {@code signal.interp2}. */
    public Options columnStart(Number value) {
        return with("column_start", value);
    }

    /** Sets {@code column_step}, for {@code signal.interp2}. */
    public Options columnStep(Number value) {
        return with("column_step", value);
    }

    /** Sets {@code columns}, for {@code io.read_csv}. */
    public Options columns(long value) {
        return with("columns", value);
    }

    /** Sets {@code columns}, for {@code io.read_csv}. */
    public Options columns(long... value) {
        return with("columns", value == null ? null : value.clone());
    }

    /**
     * Sets {@code comment}, for {@code io.read_csv}, {@code io.write_csv}, {@code io.write_edges},
     * {@code io.write_libsvm} and others.
     */
    public Options comment(String value) {
        return with("comment", value);
    }

    /** Sets {@code compact}, for {@code io.read_edges}. */
    public Options compact(boolean value) {
        return with("compact", value);
    }

    /** Sets {@code compress}, for {@code io.write}. */
    public Options compress(boolean value) {
        return with("compress", value);
    }

    /** Sets {@code compute_uv}, for {@code linalg.svd}. */
    public Options computeUv(boolean value) {
        return with("compute_uv", value);
    }

    /** Sets {@code conductance}, for {@code image.anisotropic_diffusion}. */
    public Options conductance(Number value) {
        return with("conductance", value);
    }

    /** Sets {@code confidence}, for {@code vision.find_homography}. */
    public Options confidence(Number value) {
        return with("confidence", value);
    }

    /** Sets {@code conlim}, for {@code sparse.linalg.lsqr}. */
    public Options conlim(Number value) {
        return with("conlim", value);
    }

    /** Sets {@code connectivity}, for {@code image.confidence_connected}, {@code image.label}. */
    public Options connectivity(long value) {
        return with("connectivity", value);
    }

    /** Sets {@code constant_values}, for {@code pad}. */
    public Options constantValues(NDArray value) {
        return with("constant_values", value);
    }

    /** Sets {@code constant_values}, for {@code pad}, {@code vision.match_template}. */
    public Options constantValues(Number value) {
        return with("constant_values", value);
    }

    /** Sets {@code copy}, for {@code astype}, {@code meshgrid}, {@code reshape}. */
    public Options copy(boolean value) {
        return with("copy", value);
    }

    /** Sets {@code correction}, for {@code nanstd}, {@code nanvar}, {@code std}, {@code var}. */
    public Options correction(Number value) {
        return with("correction", value);
    }

    /** Sets {@code counter}, for {@code random.philox}, {@code random.threefry}. */
    public Options counter(long value) {
        return with("counter", value);
    }

    /** Sets {@code counter}, for {@code random.philox}, {@code random.threefry}. */
    public Options counter(long... value) {
        return with("counter", value == null ? null : value.clone());
    }

    /** Sets {@code cov}, for {@code polyfit}. */
    public Options cov(Number value) {
        return with("cov", value);
    }

    /** Sets {@code cov}, for {@code polyfit}. */
    public Options cov(String value) {
        return with("cov", value);
    }

    /** Sets {@code cov}, for {@code polyfit}. */
    public Options cov(boolean value) {
        return with("cov", value);
    }

    /** Sets {@code cross_check}, for {@code vision.match_descriptors}. */
    public Options crossCheck(boolean value) {
        return with("cross_check", value);
    }

    /**
     * Sets {@code cval}, for {@code image.affine_transform}, {@code image.canny}, {@code
     * image.convolve}, {@code image.convolve1d} and others.
     */
    public Options cval(Number value) {
        return with("cval", value);
    }

    /** Sets {@code d}, for {@code fft.fftfreq}, {@code fft.rfftfreq}. */
    public Options d(Number value) {
        return with("d", value);
    }

    /** Sets {@code damp}, for {@code sparse.linalg.lsqr}. */
    public Options damp(Number value) {
        return with("damp", value);
    }

    /**
     * Sets {@code ddof}, for {@code nanstd}, {@code nanvar}, {@code stats.meanvar}, {@code
     * stats.std} and others.
     */
    public Options ddof(Number value) {
        return with("ddof", value);
    }

    /** Sets {@code ddof}, for {@code cov}, {@code stats.cov}. */
    public Options ddof(long value) {
        return with("ddof", value);
    }

    /**
     * Sets {@code decimal}, for {@code io.read_csv}, {@code io.read_edges}, {@code io.write_csv}.
     */
    public Options decimal(String value) {
        return with("decimal", value);
    }

    /** Sets {@code decimals}, for {@code around}. */
    public Options decimals(long value) {
        return with("decimals", value);
    }

    /** Sets {@code default}, for {@code select}. */
    public Options defaultValue(NDArray value) {
        return with("default", value);
    }

    /** Sets {@code default}, for {@code select}. */
    public Options defaultValue(Number value) {
        return with("default", value);
    }

    /** Sets {@code deg}, for {@code angle}. */
    public Options deg(boolean value) {
        return with("deg", value);
    }

    /**
     * Sets {@code delimiter}, for {@code io.read_csv}, {@code io.read_edges}, {@code
     * io.write_csv}, {@code io.write_edges}.
     */
    public Options delimiter(String value) {
        return with("delimiter", value);
    }

    /** Sets {@code density}, for {@code sparse.random}. */
    public Options density(Number value) {
        return with("density", value);
    }

    /** Sets {@code density}, for {@code histogram}, {@code histogram2d}. */
    public Options density(boolean value) {
        return with("density", value);
    }

    /** Sets {@code descending}, for {@code argsort}, {@code sort}, {@code sort_by_key}. */
    public Options descending(boolean value) {
        return with("descending", value);
    }

    /**
     * Sets {@code device}, for {@code arange}, {@code astype}, {@code diag_indices}, {@code empty}
     * and others.
     */
    public Options device(Device value) {
        return with("device", value);
    }

    /**
     * Sets {@code dilation}, for {@code image.col2im}, {@code image.im2col}, {@code
     * signal.conv2d}, {@code signal.conv2d_grad_input} and others.
     */
    public Options dilation(long value) {
        return with("dilation", value);
    }

    /**
     * Sets {@code dilation}, for {@code image.col2im}, {@code image.im2col}, {@code
     * signal.conv2d}, {@code signal.conv2d_grad_input} and others.
     */
    public Options dilation(long... value) {
        return with("dilation", value == null ? null : value.clone());
    }

    /** Sets {@code discont}, for {@code unwrap}. */
    public Options discont(Number value) {
        return with("discont", value);
    }

    /** Sets {@code display}, for {@code plot.show}, {@code plot.window}. */
    public Options display(String value) {
        return with("display", value);
    }

    /** Sets {@code downscale}, for {@code vision.orb}. */
    public Options downscale(Number value) {
        return with("downscale", value);
    }

    /** Sets {@code drop_last}, for {@code io.open_libsvm}. */
    public Options dropLast(boolean value) {
        return with("drop_last", value);
    }

    /**
     * Sets {@code dtype}, for {@code arange}, {@code ascontiguousarray}, {@code corrcoef}, {@code
     * cov} and others.
     */
    public Options dtype(DType value) {
        return with("dtype", value);
    }

    /** Sets {@code duplicates}, for {@code io.read_edges}. */
    public Options duplicates(String value) {
        return with("duplicates", value);
    }

    /** Sets {@code dx}, for {@code trapezoid}. */
    public Options dx(Number value) {
        return with("dx", value);
    }

    /** Sets {@code edge_order}, for {@code gradient}. */
    public Options edgeOrder(long value) {
        return with("edge_order", value);
    }

    /** Sets {@code elevation}, for {@code plot.view}. */
    public Options elevation(Number value) {
        return with("elevation", value);
    }

    /** Sets {@code end_values}, for {@code pad}. */
    public Options endValues(NDArray value) {
        return with("end_values", value);
    }

    /** Sets {@code end_values}, for {@code pad}. */
    public Options endValues(Number value) {
        return with("end_values", value);
    }

    /**
     * Sets {@code endpoint}, for {@code geomspace}, {@code linspace}, {@code logspace}, {@code
     * random.integers}.
     */
    public Options endpoint(boolean value) {
        return with("endpoint", value);
    }

    /** Sets {@code eps}, for {@code vision.corner_harris}. */
    public Options eps(Number value) {
        return with("eps", value);
    }

    /** Sets {@code epsilon}, for {@code optim.adagrad_update}, {@code optim.adam_update}. */
    public Options epsilon(Number value) {
        return with("epsilon", value);
    }

    /**
     * Sets {@code equal_nan}, for {@code allclose}, {@code array_equal}, {@code isclose}, {@code
     * unique}.
     */
    public Options equalNan(boolean value) {
        return with("equal_nan", value);
    }

    /** Sets {@code equation}, for {@code image.anisotropic_diffusion}. */
    public Options equation(String value) {
        return with("equation", value);
    }

    /**
     * Sets {@code exclude_border}, for {@code vision.corner_peaks}, {@code vision.peak_local_max}.
     */
    public Options excludeBorder(NDArray value) {
        return with("exclude_border", value);
    }

    /**
     * Sets {@code exclude_border}, for {@code vision.corner_peaks}, {@code vision.peak_local_max}.
     */
    public Options excludeBorder(Number value) {
        return with("exclude_border", value);
    }

    /** Sets {@code fast_n}, for {@code vision.orb}. */
    public Options fastN(long value) {
        return with("fast_n", value);
    }

    /** Sets {@code fast_threshold}, for {@code vision.orb}. */
    public Options fastThreshold(Number value) {
        return with("fast_threshold", value);
    }

    /** Sets {@code field}, for {@code io.write_matrix_market}. */
    public Options field(String value) {
        return with("field", value);
    }

    /**
     * Sets {@code fill_value}, for {@code io.read_csv}, {@code ragged_reduce}, {@code
     * segment_reduce}, {@code signal.interp1} and others.
     */
    public Options fillValue(Number value) {
        return with("fill_value", value);
    }

    /** Sets {@code fillvalue}, for {@code signal.convolve2d}, {@code signal.correlate2d}. */
    public Options fillvalue(Number value) {
        return with("fillvalue", value);
    }

    /** Sets {@code filter_epsilon}, for {@code image.richardson_lucy}. */
    public Options filterEpsilon(Number value) {
        return with("filter_epsilon", value);
    }

    /** Sets {@code flux}, for {@code image.anisotropic_diffusion}. */
    public Options flux(String value) {
        return with("flux", value);
    }

    /**
     * Sets {@code footprint}, for {@code image.grey_closing}, {@code image.grey_dilation}, {@code
     * image.grey_erosion}, {@code image.grey_opening} and others.
     */
    public Options footprint(NDArray value) {
        return with("footprint", value);
    }

    /**
     * Sets {@code format}, for {@code sparse.block}, {@code sparse.block_diag}, {@code
     * sparse.diags}, {@code sparse.eye} and others.
     */
    public Options format(StorageType value) {
        return with("format", value);
    }

    /**
     * Sets {@code format}, for {@code io.read}, {@code io.write}, {@code plot.axis}, {@code
     * plot.encode} and others.
     */
    public Options format(String value) {
        return with("format", value);
    }

    /** Sets {@code full}, for {@code polyfit}. */
    public Options full(boolean value) {
        return with("full", value);
    }

    /** Sets {@code full_matrices}, for {@code linalg.svd}. */
    public Options fullMatrices(boolean value) {
        return with("full_matrices", value);
    }

    /** Sets {@code fweights}, for {@code cov}, {@code stats.cov}. */
    public Options fweights(NDArray value) {
        return with("fweights", value);
    }

    /**
     * Sets {@code geometric_threshold}, for {@code vision.corner_susan}, {@code
     * vision.detect_susan}.
     */
    public Options geometricThreshold(Number value) {
        return with("geometric_threshold", value);
    }

    /**
     * Sets {@code groups}, for {@code signal.conv2d}, {@code signal.conv2d_grad_input}, {@code
     * signal.conv2d_grad_weight}.
     */
    public Options groups(long value) {
        return with("groups", value);
    }

    /** Sets {@code harris_k}, for {@code vision.orb}. */
    public Options harrisK(Number value) {
        return with("harris_k", value);
    }

    /** Sets {@code header}, for {@code io.read_csv}, {@code io.read_edges}. */
    public Options header(boolean value) {
        return with("header", value);
    }

    /**
     * Sets {@code height}, for {@code plot.configure}, {@code plot.encode}, {@code plot.render},
     * {@code plot.save} and others.
     */
    public Options height(long value) {
        return with("height", value);
    }

    /** Sets {@code hermitian}, for {@code linalg.matrix_rank}, {@code linalg.pinv}. */
    public Options hermitian(boolean value) {
        return with("hermitian", value);
    }

    /** Sets {@code high}, for {@code random.integers}, {@code random.uniform}. */
    public Options high(NDArray value) {
        return with("high", value);
    }

    /**
     * Sets {@code high}, for {@code plot.axis}, {@code plot.bars}, {@code plot.hist}, {@code
     * random.integers} and others.
     */
    public Options high(Number value) {
        return with("high", value);
    }

    /** Sets {@code high_sigma}, for {@code vision.difference_of_gaussians}. */
    public Options highSigma(NDArray value) {
        return with("high_sigma", value);
    }

    /** Sets {@code high_sigma}, for {@code vision.difference_of_gaussians}. */
    public Options highSigma(Number value) {
        return with("high_sigma", value);
    }

    /** Sets {@code high_threshold}, for {@code image.canny}. */
    public Options highThreshold(Number value) {
        return with("high_threshold", value);
    }

    /** Sets {@code hist}, for {@code image.equalize_hist}, {@code image.threshold_otsu}. */
    public Options hist(NDArray value) {
        return with("hist", value);
    }

    /** Sets {@code ids}, for {@code io.write_edges}. */
    public Options ids(NDArray value) {
        return with("ids", value);
    }

    /** Sets {@code image}, for {@code image.threshold_otsu}. */
    public Options image(NDArray value) {
        return with("image", value);
    }

    /** Sets {@code include_initial}, for {@code cumulative_prod}, {@code cumulative_sum}. */
    public Options includeInitial(boolean value) {
        return with("include_initial", value);
    }

    /** Sets {@code inclusive}, for {@code scan}, {@code scan_by_key}. */
    public Options inclusive(boolean value) {
        return with("inclusive", value);
    }

    /** Sets {@code increasing}, for {@code vander}. */
    public Options increasing(boolean value) {
        return with("increasing", value);
    }

    /** Sets {@code indexing}, for {@code meshgrid}. */
    public Options indexing(String value) {
        return with("indexing", value);
    }

    /** Sets {@code indices}, for {@code vision.corner_peaks}. */
    public Options indices(boolean value) {
        return with("indices", value);
    }

    /** Sets {@code initial}, for {@code image.landweber}, {@code image.richardson_lucy}. */
    public Options initial(NDArray value) {
        return with("initial", value);
    }

    /** Sets {@code invert}, for {@code isin}. */
    public Options invert(boolean value) {
        return with("invert", value);
    }

    /** Sets {@code iter_lim}, for {@code sparse.linalg.lsqr}. */
    public Options iterLim(long value) {
        return with("iter_lim", value);
    }

    /** Sets {@code iterations}, for {@code image.confidence_connected}. */
    public Options iterations(long value) {
        return with("iterations", value);
    }

    /** Sets {@code k}, for {@code vision.corner_harris}, {@code vision.detect_harris}. */
    public Options k(Number value) {
        return with("k", value);
    }

    /**
     * Sets {@code k}, for {@code diag}, {@code eye}, {@code rot90}, {@code sparse.eye} and others.
     */
    public Options k(long value) {
        return with("k", value);
    }

    /** Sets {@code keep_empty_rows}, for {@code io.read_csv}. */
    public Options keepEmptyRows(boolean value) {
        return with("keep_empty_rows", value);
    }

    /**
     * Sets {@code keepdims}, for {@code all}, {@code any}, {@code argmax}, {@code argmin} and
     * others.
     */
    public Options keepdims(boolean value) {
        return with("keepdims", value);
    }

    /** Sets {@code kernel_size}, for {@code signal.medfilt}, {@code signal.medfilt2d}. */
    public Options kernelSize(long value) {
        return with("kernel_size", value);
    }

    /** Sets {@code kernel_size}, for {@code signal.medfilt}, {@code signal.medfilt2d}. */
    public Options kernelSize(long... value) {
        return with("kernel_size", value == null ? null : value.clone());
    }

    /** Sets {@code key}, for {@code random.philox}, {@code random.threefry}. */
    public Options key(long value) {
        return with("key", value);
    }

    /** Sets {@code key}, for {@code random.philox}, {@code random.threefry}. */
    public Options key(long... value) {
        return with("key", value == null ? null : value.clone());
    }

    /** Sets {@code label}, for {@code plot.bars}, {@code plot.hist}, {@code plot.quiver}. */
    public Options label(String value) {
        return with("label", value);
    }

    /** Sets {@code label_indptr}, for {@code io.write_libsvm}. */
    public Options labelIndptr(NDArray value) {
        return with("label_indptr", value);
    }

    /** Sets {@code labels}, for {@code plot.line}, {@code plot.scatter}. */
    public Options labels(List<String> value) {
        return with("labels", value);
    }

    /** Sets {@code labels}, for {@code vision.corner_peaks}, {@code vision.peak_local_max}. */
    public Options labels(NDArray value) {
        return with("labels", value);
    }

    /** Sets {@code lam}, for {@code random.poisson}. */
    public Options lam(NDArray value) {
        return with("lam", value);
    }

    /** Sets {@code lam}, for {@code random.poisson}. */
    public Options lam(Number value) {
        return with("lam", value);
    }

    /** Sets {@code lambda_descr}, for {@code vision.gloh}, {@code vision.sift}. */
    public Options lambdaDescr(Number value) {
        return with("lambda_descr", value);
    }

    /** Sets {@code lambda_ori}, for {@code vision.gloh}, {@code vision.sift}. */
    public Options lambdaOri(Number value) {
        return with("lambda_ori", value);
    }

    /** Sets {@code lamda1}, for {@code optim.ftrl_update}. */
    public Options lamda1(Number value) {
        return with("lamda1", value);
    }

    /** Sets {@code largest}, for {@code top_k}. */
    public Options largest(boolean value) {
        return with("largest", value);
    }

    /**
     * Sets {@code lazy_update}, for {@code optim.adam_update}, {@code optim.ftrl_update}, {@code
     * optim.sgd_mom_update}, {@code optim.sgd_update}.
     */
    public Options lazyUpdate(boolean value) {
        return with("lazy_update", value);
    }

    /** Sets {@code left}, for {@code interp}. */
    public Options left(Number value) {
        return with("left", value);
    }

    /** Sets {@code left}, for {@code plot.configure}. */
    public Options left(long value) {
        return with("left", value);
    }

    /** Sets {@code lengths}, for {@code segment_reduce}. */
    public Options lengths(NDArray value) {
        return with("lengths", value);
    }

    /** Sets {@code linewidth}, for {@code plot.line}. */
    public Options linewidth(Number value) {
        return with("linewidth", value);
    }

    /**
     * Sets {@code loc}, for {@code random.gumbel}, {@code random.laplace}, {@code
     * random.logistic}, {@code random.normal}.
     */
    public Options loc(NDArray value) {
        return with("loc", value);
    }

    /**
     * Sets {@code loc}, for {@code random.gumbel}, {@code random.laplace}, {@code
     * random.logistic}, {@code random.normal}.
     */
    public Options loc(Number value) {
        return with("loc", value);
    }

    /** Sets {@code log}, for {@code plot.axis}. */
    public Options log(boolean value) {
        return with("log", value);
    }

    /** Sets {@code low}, for {@code random.uniform}. */
    public Options low(NDArray value) {
        return with("low", value);
    }

    /**
     * Sets {@code low}, for {@code plot.axis}, {@code plot.bars}, {@code plot.hist}, {@code
     * random.uniform}.
     */
    public Options low(Number value) {
        return with("low", value);
    }

    /** Sets {@code low_threshold}, for {@code image.canny}. */
    public Options lowThreshold(Number value) {
        return with("low_threshold", value);
    }

    /** Sets {@code lower}, for {@code linalg.cho_solve}, {@code linalg.solve_triangular}. */
    public Options lower(boolean value) {
        return with("lower", value);
    }

    /** Sets {@code m}, for {@code tril_indices}, {@code triu_indices}. */
    public Options m(long value) {
        return with("m", value);
    }

    /** Sets {@code marker}, for {@code plot.line}, {@code plot.scatter}. */
    public Options marker(String value) {
        return with("marker", value);
    }

    /** Sets {@code markersize}, for {@code plot.scatter}. */
    public Options markersize(Number value) {
        return with("markersize", value);
    }

    /** Sets {@code mask}, for {@code image.canny}, {@code image.equalize_hist}. */
    public Options mask(NDArray value) {
        return with("mask", value);
    }

    /** Sets {@code max}, for {@code clip}. */
    public Options max(NDArray value) {
        return with("max", value);
    }

    /** Sets {@code max}, for {@code clip}. */
    public Options max(Number value) {
        return with("max", value);
    }

    /** Sets {@code max_distance}, for {@code vision.match_descriptors}. */
    public Options maxDistance(Number value) {
        return with("max_distance", value);
    }

    /** Sets {@code max_iter}, for {@code image.mean_shift_filter}. */
    public Options maxIter(long value) {
        return with("max_iter", value);
    }

    /**
     * Sets {@code max_keypoints}, for {@code vision.detect_fast}, {@code vision.detect_harris},
     * {@code vision.detect_susan}, {@code vision.gloh} and others.
     */
    public Options maxKeypoints(long value) {
        return with("max_keypoints", value);
    }

    /** Sets {@code max_ratio}, for {@code vision.match_descriptors}. */
    public Options maxRatio(Number value) {
        return with("max_ratio", value);
    }

    /** Sets {@code max_rows}, for {@code io.read_csv}. */
    public Options maxRows(long value) {
        return with("max_rows", value);
    }

    /** Sets {@code max_trials}, for {@code vision.find_homography}. */
    public Options maxTrials(long value) {
        return with("max_trials", value);
    }

    /**
     * Sets {@code maxiter}, for {@code sparse.linalg.bicgstab}, {@code sparse.linalg.cg}, {@code
     * sparse.linalg.eigsh}, {@code sparse.linalg.gmres} and others.
     */
    public Options maxiter(long value) {
        return with("maxiter", value);
    }

    /** Sets {@code mean}, for {@code random.lognormal}. */
    public Options mean(NDArray value) {
        return with("mean", value);
    }

    /** Sets {@code mean}, for {@code random.lognormal}. */
    public Options mean(Number value) {
        return with("mean", value);
    }

    /** Sets {@code measure}, for {@code vision.match_template}. */
    public Options measure(String value) {
        return with("measure", value);
    }

    /** Sets {@code method}, for {@code signal.interp1}, {@code signal.interp2}. */
    public Options method(Number value) {
        return with("method", value);
    }

    /**
     * Sets {@code method}, for {@code nanpercentile}, {@code nanquantile}, {@code percentile},
     * {@code quantile} and others.
     */
    public Options method(String value) {
        return with("method", value);
    }

    /**
     * Sets {@code metric}, for {@code vision.match_descriptors}, {@code vision.nearest_neighbors}.
     */
    public Options metric(String value) {
        return with("metric", value);
    }

    /** Sets {@code min}, for {@code clip}. */
    public Options min(NDArray value) {
        return with("min", value);
    }

    /** Sets {@code min}, for {@code clip}. */
    public Options min(Number value) {
        return with("min", value);
    }

    /**
     * Sets {@code min_distance}, for {@code vision.corner_peaks}, {@code vision.peak_local_max}.
     */
    public Options minDistance(long value) {
        return with("min_distance", value);
    }

    /** Sets {@code min_response}, for {@code vision.detect_harris}. */
    public Options minResponse(Number value) {
        return with("min_response", value);
    }

    /** Sets {@code minlength}, for {@code bincount}. */
    public Options minlength(long value) {
        return with("minlength", value);
    }

    /** Sets {@code missing}, for {@code io.read_csv}. */
    public Options missing(List<String> value) {
        return with("missing", value);
    }

    /** Sets {@code missing}, for {@code io.write_csv}. */
    public Options missing(String value) {
        return with("missing", value);
    }

    /** Sets {@code mmap}, for {@code io.read}. */
    public Options mmap(boolean value) {
        return with("mmap", value);
    }

    /**
     * Sets {@code mode}, for {@code convolve}, {@code correlate}, {@code image.affine_transform},
     * {@code image.canny} and others.
     */
    public Options mode(String value) {
        return with("mode", value);
    }

    /** Sets {@code momentum}, for {@code optim.sgd_mom_update}. */
    public Options momentum(Number value) {
        return with("momentum", value);
    }

    /** Sets {@code multilabel}, for {@code io.open_libsvm}, {@code io.read_libsvm}. */
    public Options multilabel(boolean value) {
        return with("multilabel", value);
    }

    /** Sets {@code multiplier}, for {@code image.confidence_connected}. */
    public Options multiplier(Number value) {
        return with("multiplier", value);
    }

    /**
     * Sets {@code n}, for {@code diff}, {@code fft.fft}, {@code fft.hfft}, {@code fft.ifft} and
     * others.
     */
    public Options n(long value) {
        return with("n", value);
    }

    /** Sets {@code n_bins}, for {@code vision.gloh}, {@code vision.sift}. */
    public Options nBins(long value) {
        return with("n_bins", value);
    }

    /** Sets {@code n_cols}, for {@code eye}. */
    public Options nCols(long value) {
        return with("n_cols", value);
    }

    /** Sets {@code n_features}, for {@code io.read_libsvm}. */
    public Options nFeatures(long value) {
        return with("n_features", value);
    }

    /** Sets {@code n_hist}, for {@code vision.sift}. */
    public Options nHist(long value) {
        return with("n_hist", value);
    }

    /** Sets {@code n_keypoints}, for {@code vision.orb}. */
    public Options nKeypoints(long value) {
        return with("n_keypoints", value);
    }

    /** Sets {@code n_nodes}, for {@code io.read_edges}. */
    public Options nNodes(long value) {
        return with("n_nodes", value);
    }

    /** Sets {@code n_octaves}, for {@code vision.gloh}, {@code vision.sift}. */
    public Options nOctaves(long value) {
        return with("n_octaves", value);
    }

    /** Sets {@code n_ori}, for {@code vision.sift}. */
    public Options nOri(long value) {
        return with("n_ori", value);
    }

    /** Sets {@code n_scales}, for {@code vision.gloh}, {@code vision.orb}, {@code vision.sift}. */
    public Options nScales(long value) {
        return with("n_scales", value);
    }

    /**
     * Sets {@code names}, for {@code io.read}, {@code io.read_csv}, {@code io.write}, {@code
     * io.write_csv} and others.
     */
    public Options names(List<String> value) {
        return with("names", value);
    }

    /** Sets {@code nan}, for {@code nan_to_num}. */
    public Options nan(Number value) {
        return with("nan", value);
    }

    /**
     * Sets {@code nbins}, for {@code image.equalize_hist}, {@code image.histogram}, {@code
     * image.threshold_otsu}.
     */
    public Options nbins(long value) {
        return with("nbins", value);
    }

    /** Sets {@code ncv}, for {@code sparse.linalg.eigsh}, {@code sparse.linalg.svds}. */
    public Options ncv(long value) {
        return with("ncv", value);
    }

    /** Sets {@code ndim}, for {@code diag_indices}. */
    public Options ndim(long value) {
        return with("ndim", value);
    }

    /** Sets {@code neginf}, for {@code nan_to_num}. */
    public Options neginf(Number value) {
        return with("neginf", value);
    }

    /**
     * Sets {@code norm}, for {@code fft.fft}, {@code fft.fft2}, {@code fft.fftn}, {@code fft.hfft}
     * and others.
     */
    public Options norm(String value) {
        return with("norm", value);
    }

    /** Sets {@code normalize}, for {@code image.histogram}. */
    public Options normalize(boolean value) {
        return with("normalize", value);
    }

    /** Sets {@code num}, for {@code geomspace}, {@code linspace}, {@code logspace}. */
    public Options num(long value) {
        return with("num", value);
    }

    /**
     * Sets {@code num_iter}, for {@code image.anisotropic_diffusion}, {@code image.landweber},
     * {@code image.richardson_lucy}.
     */
    public Options numIter(long value) {
        return with("num_iter", value);
    }

    /** Sets {@code num_parts}, for {@code io.open_libsvm}. */
    public Options numParts(long value) {
        return with("num_parts", value);
    }

    /** Sets {@code num_peaks}, for {@code vision.corner_peaks}, {@code vision.peak_local_max}. */
    public Options numPeaks(long value) {
        return with("num_peaks", value);
    }

    /**
     * Sets {@code num_peaks_per_label}, for {@code vision.corner_peaks}, {@code
     * vision.peak_local_max}.
     */
    public Options numPeaksPerLabel(long value) {
        return with("num_peaks_per_label", value);
    }

    /** Sets {@code offset}, for {@code image.affine_transform}. */
    public Options offset(NDArray value) {
        return with("offset", value);
    }

    /** Sets {@code offset}, for {@code image.affine_transform}. */
    public Options offset(Number value) {
        return with("offset", value);
    }

    /**
     * Sets {@code offset}, for {@code diagonal}, {@code linalg.diagonal}, {@code linalg.trace},
     * {@code trace}.
     */
    public Options offset(long value) {
        return with("offset", value);
    }

    /** Sets {@code offsets}, for {@code segment_reduce}. */
    public Options offsets(NDArray value) {
        return with("offsets", value);
    }

    /** Sets {@code offsets}, for {@code sparse.diags}. */
    public Options offsets(long value) {
        return with("offsets", value);
    }

    /** Sets {@code offsets}, for {@code sparse.diags}. */
    public Options offsets(long... value) {
        return with("offsets", value == null ? null : value.clone());
    }

    /**
     * Sets {@code op}, for {@code ragged_reduce}, {@code reduce_by_key}, {@code scan}, {@code
     * scan_by_key} and others.
     */
    public Options op(String value) {
        return with("op", value);
    }

    /** Sets {@code optimize}, for {@code einsum}. */
    public Options optimize(Number value) {
        return with("optimize", value);
    }

    /** Sets {@code optimize}, for {@code einsum}. */
    public Options optimize(String value) {
        return with("optimize", value);
    }

    /** Sets {@code optimize}, for {@code einsum}. */
    public Options optimize(boolean value) {
        return with("optimize", value);
    }

    /**
     * Sets {@code ord}, for {@code linalg.matrix_norm}, {@code linalg.norm}, {@code
     * linalg.vector_norm}.
     */
    public Options ord(Number value) {
        return with("ord", value);
    }

    /** Sets {@code ord}, for {@code linalg.matrix_norm}, {@code linalg.norm}. */
    public Options ord(String value) {
        return with("ord", value);
    }

    /**
     * Sets {@code order}, for {@code image.affine_transform}, {@code image.map_coordinates},
     * {@code image.rescale}, {@code image.resize} and others.
     */
    public Options order(Number value) {
        return with("order", value);
    }

    /**
     * Sets {@code order}, for {@code image.affine_transform}, {@code image.map_coordinates},
     * {@code image.rescale}, {@code image.resize} and others.
     */
    public Options order(String value) {
        return with("order", value);
    }

    /**
     * Sets {@code order}, for {@code image.gaussian_filter}, {@code image.gaussian_filter1d},
     * {@code image.moments}, {@code image.moments_central}.
     */
    public Options order(long value) {
        return with("order", value);
    }

    /** Sets {@code order}, for {@code image.gaussian_filter}. */
    public Options order(long... value) {
        return with("order", value == null ? null : value.clone());
    }

    /**
     * Sets {@code origin}, for {@code image.convolve}, {@code image.convolve1d}, {@code
     * image.correlate}, {@code image.correlate1d} and others.
     */
    public Options origin(long value) {
        return with("origin", value);
    }

    /**
     * Sets {@code origin}, for {@code image.convolve}, {@code image.correlate}, {@code
     * image.grey_closing}, {@code image.grey_dilation} and others.
     */
    public Options origin(long... value) {
        return with("origin", value == null ? null : value.clone());
    }

    /**
     * Sets {@code output}, for {@code image.affine_transform}, {@code image.convolve}, {@code
     * image.convolve1d}, {@code image.correlate} and others.
     */
    public Options output(DType value) {
        return with("output", value);
    }

    /** Sets {@code output_shape}, for {@code image.affine_transform}, {@code image.warp}. */
    public Options outputShape(long value) {
        return with("output_shape", value);
    }

    /** Sets {@code output_shape}, for {@code image.affine_transform}, {@code image.warp}. */
    public Options outputShape(long... value) {
        return with("output_shape", value == null ? null : value.clone());
    }

    /** Sets {@code p}, for {@code random.bernoulli}, {@code random.choice}. */
    public Options p(NDArray value) {
        return with("p", value);
    }

    /**
     * Sets {@code p}, for {@code linalg.cond}, {@code random.bernoulli}, {@code
     * vision.match_descriptors}, {@code vision.nearest_neighbors}.
     */
    public Options p(Number value) {
        return with("p", value);
    }

    /** Sets {@code p}, for {@code linalg.cond}. */
    public Options p(String value) {
        return with("p", value);
    }

    /** Sets {@code p_indices}, for {@code linalg.lu}. */
    public Options pIndices(boolean value) {
        return with("p_indices", value);
    }

    /** Sets {@code p_norm}, for {@code vision.corner_peaks}, {@code vision.peak_local_max}. */
    public Options pNorm(Number value) {
        return with("p_norm", value);
    }

    /** Sets {@code packed}, for {@code vision.orb}. */
    public Options packed(boolean value) {
        return with("packed", value);
    }

    /** Sets {@code pad_input}, for {@code vision.match_template}. */
    public Options padInput(boolean value) {
        return with("pad_input", value);
    }

    /**
     * Sets {@code padding}, for {@code image.col2im}, {@code image.im2col}, {@code signal.conv2d},
     * {@code signal.conv2d_grad_input} and others.
     */
    public Options padding(long value) {
        return with("padding", value);
    }

    /**
     * Sets {@code padding}, for {@code image.col2im}, {@code image.im2col}, {@code signal.conv2d},
     * {@code signal.conv2d_grad_input} and others.
     */
    public Options padding(long... value) {
        return with("padding", value == null ? null : value.clone());
    }

    /** Sets {@code part}, for {@code io.open_libsvm}. */
    public Options part(long value) {
        return with("part", value);
    }

    /** Sets {@code period}, for {@code interp}, {@code unwrap}. */
    public Options period(Number value) {
        return with("period", value);
    }

    /** Sets {@code permute_l}, for {@code linalg.lu}. */
    public Options permuteL(boolean value) {
        return with("permute_l", value);
    }

    /** Sets {@code posinf}, for {@code nan_to_num}. */
    public Options posinf(Number value) {
        return with("posinf", value);
    }

    /**
     * Sets {@code prefilter}, for {@code image.affine_transform}, {@code image.map_coordinates},
     * {@code image.rotate}.
     */
    public Options prefilter(boolean value) {
        return with("prefilter", value);
    }

    /** Sets {@code prepend}, for {@code diff}. */
    public Options prepend(NDArray value) {
        return with("prepend", value);
    }

    /** Sets {@code prepend}, for {@code diff}. */
    public Options prepend(Number value) {
        return with("prepend", value);
    }

    /**
     * Sets {@code preserve_range}, for {@code image.rescale}, {@code image.resize}, {@code
     * image.warp}.
     */
    public Options preserveRange(boolean value) {
        return with("preserve_range", value);
    }

    /** Sets {@code quality}, for {@code io.write}. */
    public Options quality(long value) {
        return with("quality", value);
    }

    /** Sets {@code query_id}, for {@code io.open_libsvm}, {@code io.read_libsvm}. */
    public Options queryId(boolean value) {
        return with("query_id", value);
    }

    /** Sets {@code query_ids}, for {@code io.write_libsvm}. */
    public Options queryIds(NDArray value) {
        return with("query_ids", value);
    }

    /** Sets {@code radius}, for {@code vision.corner_susan}, {@code vision.detect_susan}. */
    public Options radius(Number value) {
        return with("radius", value);
    }

    /**
     * Sets {@code radius}, for {@code image.confidence_connected}, {@code image.gaussian_filter},
     * {@code image.gaussian_filter1d}.
     */
    public Options radius(long value) {
        return with("radius", value);
    }

    /** Sets {@code radius}, for {@code image.gaussian_filter}. */
    public Options radius(long... value) {
        return with("radius", value == null ? null : value.clone());
    }

    /**
     * Sets {@code range}, for {@code histogram}, {@code histogram2d}, {@code histogram_bin_edges}.
     */
    public Options range(NDArray value) {
        return with("range", value);
    }

    /** Sets {@code rcond}, for {@code linalg.pinv}. */
    public Options rcond(NDArray value) {
        return with("rcond", value);
    }

    /** Sets {@code rcond}, for {@code linalg.lstsq}, {@code linalg.pinv}, {@code polyfit}. */
    public Options rcond(Number value) {
        return with("rcond", value);
    }

    /** Sets {@code read_only}, for {@code alias}. */
    public Options readOnly(boolean value) {
        return with("read_only", value);
    }

    /** Sets {@code reflect_type}, for {@code pad}. */
    public Options reflectType(String value) {
        return with("reflect_type", value);
    }

    /** Sets {@code relative}, for {@code image.anisotropic_diffusion}. */
    public Options relative(boolean value) {
        return with("relative", value);
    }

    /** Sets {@code relative_to}, for {@code image.canny}. */
    public Options relativeTo(String value) {
        return with("relative_to", value);
    }

    /** Sets {@code relaxation}, for {@code image.landweber}. */
    public Options relaxation(Number value) {
        return with("relaxation", value);
    }

    /** Sets {@code replace}, for {@code random.choice}. */
    public Options replace(boolean value) {
        return with("replace", value);
    }

    /**
     * Sets {@code rescale_grad}, for {@code optim.adagrad_update}, {@code optim.adam_update},
     * {@code optim.ftrl_update}, {@code optim.sgd_mom_update} and others.
     */
    public Options rescaleGrad(Number value) {
        return with("rescale_grad", value);
    }

    /** Sets {@code reshape}, for {@code image.rotate}. */
    public Options reshape(boolean value) {
        return with("reshape", value);
    }

    /** Sets {@code restart}, for {@code sparse.linalg.gmres}. */
    public Options restart(long value) {
        return with("restart", value);
    }

    /** Sets {@code return_counts}, for {@code unique}. */
    public Options returnCounts(boolean value) {
        return with("return_counts", value);
    }

    /** Sets {@code return_index}, for {@code unique}. */
    public Options returnIndex(boolean value) {
        return with("return_index", value);
    }

    /** Sets {@code return_indices}, for {@code intersect1d}. */
    public Options returnIndices(boolean value) {
        return with("return_indices", value);
    }

    /** Sets {@code return_inverse}, for {@code unique}. */
    public Options returnInverse(boolean value) {
        return with("return_inverse", value);
    }

    /** Sets {@code reverse}, for {@code scan}, {@code scan_by_key}. */
    public Options reverse(boolean value) {
        return with("reverse", value);
    }

    /** Sets {@code right}, for {@code interp}. */
    public Options right(Number value) {
        return with("right", value);
    }

    /** Sets {@code right}, for {@code digitize}. */
    public Options right(boolean value) {
        return with("right", value);
    }

    /** Sets {@code rng}, for {@code sparse.random}. */
    public Options rng(Generator value) {
        return with("rng", value);
    }

    /** Sets {@code row_start}, for {@code signal.interp2}. */
    public Options rowStart(Number value) {
        return with("row_start", value);
    }

    /** Sets {@code row_step}, for {@code signal.interp2}. */
    public Options rowStep(Number value) {
        return with("row_step", value);
    }

    /**
     * Sets {@code rowvar}, for {@code corrcoef}, {@code cov}, {@code stats.corrcoef}, {@code
     * stats.cov}.
     */
    public Options rowvar(boolean value) {
        return with("rowvar", value);
    }

    /** Sets {@code rtol}, for {@code linalg.matrix_rank}, {@code linalg.pinv}. */
    public Options rtol(NDArray value) {
        return with("rtol", value);
    }

    /**
     * Sets {@code rtol}, for {@code allclose}, {@code isclose}, {@code linalg.matrix_rank}, {@code
     * linalg.pinv} and others.
     */
    public Options rtol(Number value) {
        return with("rtol", value);
    }

    /**
     * Sets {@code s}, for {@code fft.fft2}, {@code fft.fftn}, {@code fft.ifft2}, {@code fft.ifftn}
     * and others.
     */
    public Options s(long value) {
        return with("s", value);
    }

    /**
     * Sets {@code s}, for {@code fft.fft2}, {@code fft.fftn}, {@code fft.ifft2}, {@code fft.ifftn}
     * and others.
     */
    public Options s(long... value) {
        return with("s", value == null ? null : value.clone());
    }

    /**
     * Sets {@code scale}, for {@code random.exponential}, {@code random.gamma}, {@code
     * random.gumbel}, {@code random.laplace} and others.
     */
    public Options scale(NDArray value) {
        return with("scale", value);
    }

    /**
     * Sets {@code scale}, for {@code plot.encode}, {@code plot.quiver}, {@code plot.render},
     * {@code plot.save} and others.
     */
    public Options scale(Number value) {
        return with("scale", value);
    }

    /**
     * Sets {@code seed}, for {@code io.open_libsvm}, {@code random.default_rng}, {@code
     * random.philox}, {@code random.threefry} and others.
     */
    public Options seed(long value) {
        return with("seed", value);
    }

    /**
     * Sets {@code shape}, for {@code sparse.coo_from_parts}, {@code sparse.csr_from_parts}, {@code
     * sparse.csr_from_triplets}, {@code sparse.diags} and others.
     */
    public Options shape(long value) {
        return with("shape", value);
    }

    /**
     * Sets {@code shape}, for {@code sparse.coo_from_parts}, {@code sparse.csr_from_parts}, {@code
     * sparse.csr_from_triplets}, {@code sparse.diags} and others.
     */
    public Options shape(long... value) {
        return with("shape", value == null ? null : value.clone());
    }

    /** Sets {@code shuffle}, for {@code io.open_libsvm}, {@code random.choice}. */
    public Options shuffle(boolean value) {
        return with("shuffle", value);
    }

    /** Sets {@code side}, for {@code searchsorted}. */
    public Options side(String value) {
        return with("side", value);
    }

    /**
     * Sets {@code sigma}, for {@code image.canny}, {@code random.lognormal}, {@code
     * vision.corner_harris}.
     */
    public Options sigma(NDArray value) {
        return with("sigma", value);
    }

    /**
     * Sets {@code sigma}, for {@code image.canny}, {@code random.lognormal}, {@code
     * sparse.linalg.eigsh}, {@code vision.corner_harris} and others.
     */
    public Options sigma(Number value) {
        return with("sigma", value);
    }

    /** Sets {@code sigma_color}, for {@code image.denoise_bilateral}. */
    public Options sigmaColor(Number value) {
        return with("sigma_color", value);
    }

    /** Sets {@code sigma_in}, for {@code vision.gloh}, {@code vision.sift}. */
    public Options sigmaIn(Number value) {
        return with("sigma_in", value);
    }

    /** Sets {@code sigma_min}, for {@code vision.gloh}, {@code vision.sift}. */
    public Options sigmaMin(Number value) {
        return with("sigma_min", value);
    }

    /** Sets {@code sigma_spatial}, for {@code image.denoise_bilateral}. */
    public Options sigmaSpatial(Number value) {
        return with("sigma_spatial", value);
    }

    /**
     * Sets {@code size}, for {@code image.grey_closing}, {@code image.grey_dilation}, {@code
     * image.grey_erosion}, {@code image.grey_opening} and others.
     */
    public Options size(long value) {
        return with("size", value);
    }

    /**
     * Sets {@code size}, for {@code image.grey_closing}, {@code image.grey_dilation}, {@code
     * image.grey_erosion}, {@code image.grey_opening} and others.
     */
    public Options size(long... value) {
        return with("size", value == null ? null : value.clone());
    }

    /** Sets {@code skip_rows}, for {@code io.read_csv}, {@code io.read_edges}. */
    public Options skipRows(long value) {
        return with("skip_rows", value);
    }

    /** Sets {@code sobel_size}, for {@code image.canny}. */
    public Options sobelSize(long value) {
        return with("sobel_size", value);
    }

    /** Sets {@code sorter}, for {@code searchsorted}. */
    public Options sorter(NDArray value) {
        return with("sorter", value);
    }

    /** Sets {@code source_range}, for {@code image.histogram}. */
    public Options sourceRange(String value) {
        return with("source_range", value);
    }

    /**
     * Sets {@code spacing}, for {@code image.centroid}, {@code image.moments}, {@code
     * image.moments_central}.
     */
    public Options spacing(NDArray value) {
        return with("spacing", value);
    }

    /** Sets {@code sparse}, for {@code indices}, {@code meshgrid}. */
    public Options sparse(boolean value) {
        return with("sparse", value);
    }

    /** Sets {@code stable}, for {@code argsort}, {@code sort}. */
    public Options stable(boolean value) {
        return with("stable", value);
    }

    /** Sets {@code standard}, for {@code image.rgb2ycbcr}, {@code image.ycbcr2rgb}. */
    public Options standard(String value) {
        return with("standard", value);
    }

    /** Sets {@code start}, for {@code signal.interp1}. */
    public Options start(Number value) {
        return with("start", value);
    }

    /** Sets {@code stat_length}, for {@code pad}. */
    public Options statLength(long value) {
        return with("stat_length", value);
    }

    /** Sets {@code stat_length}, for {@code pad}. */
    public Options statLength(long... value) {
        return with("stat_length", value == null ? null : value.clone());
    }

    /** Sets {@code stat_length}, for {@code pad}. */
    public Options statLength(long[][] value) {
        return with("stat_length", value);
    }

    /** Sets {@code step}, for {@code arange}, {@code signal.interp1}. */
    public Options step(Number value) {
        return with("step", value);
    }

    /** Sets {@code stop}, for {@code arange}. */
    public Options stop(Number value) {
        return with("stop", value);
    }

    /**
     * Sets {@code stride}, for {@code image.col2im}, {@code image.im2col}, {@code signal.conv2d},
     * {@code signal.conv2d_grad_input} and others.
     */
    public Options stride(long value) {
        return with("stride", value);
    }

    /**
     * Sets {@code stride}, for {@code image.col2im}, {@code image.im2col}, {@code signal.conv2d},
     * {@code signal.conv2d_grad_input} and others.
     */
    public Options stride(long... value) {
        return with("stride", value == null ? null : value.clone());
    }

    /**
     * Sets {@code structure}, for {@code image.grey_closing}, {@code image.grey_dilation}, {@code
     * image.grey_erosion}, {@code image.grey_opening} and others.
     */
    public Options structure(NDArray value) {
        return with("structure", value);
    }

    /**
     * Sets {@code stype}, for {@code io.read_matrix_market}, {@code matmul}, {@code sparse.zeros}.
     */
    public Options stype(StorageType value) {
        return with("stype", value);
    }

    /** Sets {@code suppress}, for {@code vision.detect_fast}. */
    public Options suppress(boolean value) {
        return with("suppress", value);
    }

    /** Sets {@code symmetry}, for {@code io.write_matrix_market}. */
    public Options symmetry(String value) {
        return with("symmetry", value);
    }

    /** Sets {@code thousands}, for {@code io.read_csv}. */
    public Options thousands(String value) {
        return with("thousands", value);
    }

    /**
     * Sets {@code threshold}, for {@code vision.corner_fast}, {@code vision.corner_susan}, {@code
     * vision.detect_fast}, {@code vision.detect_susan} and others.
     */
    public Options threshold(Number value) {
        return with("threshold", value);
    }

    /**
     * Sets {@code threshold_abs}, for {@code vision.corner_peaks}, {@code vision.peak_local_max}.
     */
    public Options thresholdAbs(Number value) {
        return with("threshold_abs", value);
    }

    /**
     * Sets {@code threshold_rel}, for {@code vision.corner_peaks}, {@code vision.peak_local_max}.
     */
    public Options thresholdRel(Number value) {
        return with("threshold_rel", value);
    }

    /** Sets {@code time_step}, for {@code image.anisotropic_diffusion}. */
    public Options timeStep(Number value) {
        return with("time_step", value);
    }

    /** Sets {@code timeout}, for {@code plot.show}. */
    public Options timeout(Number value) {
        return with("timeout", value);
    }

    /**
     * Sets {@code title}, for {@code plot.bars}, {@code plot.cells}, {@code plot.configure},
     * {@code plot.hist} and others.
     */
    public Options title(String value) {
        return with("title", value);
    }

    /** Sets {@code tol}, for {@code linalg.matrix_rank}. */
    public Options tol(NDArray value) {
        return with("tol", value);
    }

    /**
     * Sets {@code tol}, for {@code image.mean_shift_filter}, {@code linalg.matrix_rank}, {@code
     * random.multivariate_normal}, {@code sparse.linalg.eigsh} and others.
     */
    public Options tol(Number value) {
        return with("tol", value);
    }

    /** Sets {@code top}, for {@code plot.configure}. */
    public Options top(long value) {
        return with("top", value);
    }

    /** Sets {@code trans}, for {@code linalg.lu_solve}, {@code linalg.solve_triangular}. */
    public Options trans(Number value) {
        return with("trans", value);
    }

    /**
     * Sets {@code trans}, for {@code linalg.lu_solve}, {@code linalg.solve_triangular}, {@code
     * sparse.linalg.solve}.
     */
    public Options trans(String value) {
        return with("trans", value);
    }

    /** Sets {@code trim}, for {@code trim_zeros}. */
    public Options trim(String value) {
        return with("trim", value);
    }

    /**
     * Sets {@code truncate}, for {@code image.gaussian_filter}, {@code image.gaussian_filter1d},
     * {@code vision.difference_of_gaussians}.
     */
    public Options truncate(Number value) {
        return with("truncate", value);
    }

    /** Sets {@code undirected}, for {@code io.read_edges}, {@code io.write_edges}. */
    public Options undirected(boolean value) {
        return with("undirected", value);
    }

    /** Sets {@code unit_diagonal}, for {@code linalg.solve_triangular}. */
    public Options unitDiagonal(boolean value) {
        return with("unit_diagonal", value);
    }

    /** Sets {@code upper}, for {@code linalg.cholesky}. */
    public Options upper(boolean value) {
        return with("upper", value);
    }

    /** Sets {@code upsampling}, for {@code vision.gloh}, {@code vision.sift}. */
    public Options upsampling(long value) {
        return with("upsampling", value);
    }

    /** Sets {@code use_quantiles}, for {@code image.canny}. */
    public Options useQuantiles(boolean value) {
        return with("use_quantiles", value);
    }

    /** Sets {@code v0}, for {@code sparse.linalg.eigsh}, {@code sparse.linalg.svds}. */
    public Options v0(NDArray value) {
        return with("v0", value);
    }

    /** Sets {@code values}, for {@code plot.scatter}. */
    public Options values(NDArray value) {
        return with("values", value);
    }

    /** Sets {@code visible}, for {@code plot.configure}, {@code plot.window}. */
    public Options visible(boolean value) {
        return with("visible", value);
    }

    /** Sets {@code vmax}, for {@code plot.imshow}. */
    public Options vmax(Number value) {
        return with("vmax", value);
    }

    /** Sets {@code vmin}, for {@code plot.imshow}. */
    public Options vmin(Number value) {
        return with("vmin", value);
    }

    /** Sets {@code w}, for {@code polyfit}. */
    public Options w(NDArray value) {
        return with("w", value);
    }

    /**
     * Sets {@code wd}, for {@code optim.adagrad_update}, {@code optim.adam_update}, {@code
     * optim.ftrl_update}, {@code optim.sgd_mom_update} and others.
     */
    public Options wd(Number value) {
        return with("wd", value);
    }

    /** Sets {@code weighted}, for {@code io.read_edges}, {@code io.write_edges}. */
    public Options weighted(boolean value) {
        return with("weighted", value);
    }

    /** Sets {@code weighting}, for {@code stats.meanvar}, {@code stats.std}, {@code stats.var}. */
    public Options weighting(String value) {
        return with("weighting", value);
    }

    /**
     * Sets {@code weights}, for {@code average}, {@code bincount}, {@code histogram}, {@code
     * histogram2d} and others.
     */
    public Options weights(NDArray value) {
        return with("weights", value);
    }

    /** Sets {@code which}, for {@code sparse.linalg.eigsh}, {@code sparse.linalg.svds}. */
    public Options which(String value) {
        return with("which", value);
    }

    /**
     * Sets {@code width}, for {@code plot.configure}, {@code plot.encode}, {@code plot.render},
     * {@code plot.save} and others.
     */
    public Options width(long value) {
        return with("width", value);
    }

    /** Sets {@code win_size}, for {@code image.denoise_bilateral}. */
    public Options winSize(long value) {
        return with("win_size", value);
    }

    /** Sets {@code x}, for {@code plot.surface}, {@code trapezoid}. */
    public Options x(NDArray value) {
        return with("x", value);
    }

    /**
     * Sets {@code x0}, for {@code sparse.linalg.bicgstab}, {@code sparse.linalg.cg}, {@code
     * sparse.linalg.gmres}, {@code sparse.linalg.lsqr}.
     */
    public Options x0(NDArray value) {
        return with("x0", value);
    }

    /** Sets {@code xlabel}, for {@code plot.labels}. */
    public Options xlabel(String value) {
        return with("xlabel", value);
    }

    /**
     * Sets {@code y}, for {@code corrcoef}, {@code cov}, {@code io.write_libsvm}, {@code
     * plot.line} and others.
     */
    public Options y(NDArray value) {
        return with("y", value);
    }

    /** Sets {@code ylabel}, for {@code plot.labels}. */
    public Options ylabel(String value) {
        return with("ylabel", value);
    }

    /** Sets {@code z}, for {@code plot.line}, {@code plot.scatter}. */
    public Options z(NDArray value) {
        return with("z", value);
    }

    /**
     * Sets {@code zero_based}, for {@code io.open_libsvm}, {@code io.read_libsvm}, {@code
     * io.write_libsvm}.
     */
    public Options zeroBased(boolean value) {
        return with("zero_based", value);
    }

    /** Sets {@code zi}, for {@code signal.lfilter}. */
    public Options zi(NDArray value) {
        return with("zi", value);
    }

    /** Sets {@code zlabel}, for {@code plot.labels}. */
    public Options zlabel(String value) {
        return with("zlabel", value);
    }
}
