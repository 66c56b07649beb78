//! The convolution of neural networks and its gradients, as matrix products with columns of patches.

mod device;
mod host;
pub mod patches;

use std::ops::Range;

use ndweave_array::extend::{computed, densified, unfilled};
use ndweave_array::ops::top::{add, matrix_transpose, permute_dims, zeros};
use ndweave_array::{Array, Device, Operator, Shape, operator, s};
use ndweave_core::{DType, Result, Tuple, bail, element_count};

use crate::number::{cast, inexact_dtype};
use patches::Patches;

pub(crate) const OPERATORS: &[Operator] =
    &[CONV2D, CONV2D_GRAD_INPUT, CONV2D_GRAD_WEIGHT, CONV2D_GRAD_BIAS];

/// The bytes of columns that are made at a time, on the CPU and on a device.
const COLUMN_BYTES: [usize; 2] = [8 << 20, 256 << 20];

fn four(name: &str, shape: &[usize]) -> Result<[usize; 4]> {
    match shape.try_into() {
        Ok(shape) => Ok(shape),
        Err(_) => bail!(Value, "got {name} of shape {}; it needs four axes", Tuple(shape)),
    }
}

/// Swaps the axes of images and channels.
fn swapped(x: &Array) -> Result<Array> {
    permute_dims(x, [1, 0, 2, 3])
}

/// The checked sizes of a convolution.
struct Layer {
    input: [usize; 4],
    weight: [usize; 4],
    output: [usize; 4],
    groups: usize,
    patches: Patches,
    dtype: DType,
    device: Device,
}

impl Layer {
    fn new(
        operands: &[&Array],
        [input, weight]: [&[usize]; 2],
        moves: [&Shape; 3],
        groups: usize,
    ) -> Result<Layer> {
        let (input, weight) = (four("an input", input)?, four("a weight", weight)?);
        element_count(&input).and(element_count(&weight))?;
        let [filters, depth, ..] = weight;
        if groups == 0 || filters % groups != 0 || groups > filters.max(1) {
            bail!(Value, "got {groups} groups; they must share the {filters} filters equally");
        } else if depth.checked_mul(groups) != Some(input[1]) {
            let got = input[1];
            bail!(Value, "got {got} channels; the weight takes {depth} in each of {groups} groups");
        }
        let patches = Patches::new([input[2], input[3]], [weight[2], weight[3]], moves)?;
        let output = [input[0], filters, patches.stops()[0], patches.stops()[1]];
        let (dtype, device) = (inexact_dtype(operands)?, operands[0].device());
        element_count(&output)?;
        Ok(Layer { input, weight, output, groups, patches, dtype, device })
    }

    fn working(&self, x: &Array) -> Result<Array> {
        cast(&densified(x)?, computed(self.dtype))
    }

    /// The gradient of the result, after checking its shape.
    fn gradient(&self, grad: &Array) -> Result<Array> {
        if grad.shape() != self.output {
            let (got, wanted) = (Tuple(grad.shape()), Tuple(&self.output));
            bail!(Value, "got a gradient of shape {got}; the convolution's result has {wanted}");
        }
        self.working(grad)
    }

    /// The length of a column, within one group.
    fn depth(&self) -> usize {
        self.weight[1..].iter().product()
    }

    /// The runs of images that are taken at a time.
    fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        let rows = (self.depth() * self.groups).max(self.weight[0]);
        let bytes = rows
            .saturating_mul(self.patches.counts()[1])
            .saturating_mul(computed(self.dtype).size());
        let most = (COLUMN_BYTES[usize::from(self.device != Device::CPU)] / bytes.max(1)).max(1);
        let images = if self.weight[0] == 0 { 0 } else { self.input[0] };
        let share = images.div_ceil(images.div_ceil(most).max(1)).max(1);
        (0..images).step_by(share).map(move |start| start..images.min(start + share))
    }

    /// For each group, a matrix with a row for each filter.
    fn filters(&self, weight: &Array) -> Result<Array> {
        self.working(weight)?
            .reshape([self.groups, self.weight[0] / self.groups, self.depth()])?
            .eval()
    }

    /// For each group, a matrix with a column for each patch of these images.
    fn columns(&self, x: &Array, run: Range<usize>) -> Result<Array> {
        let count = run.len() * self.patches.counts()[1];
        self.patches.unfold(&swapped(&x.slice(s![run])?)?)?.reshape([
            self.groups,
            self.depth(),
            count,
        ])
    }

    /// For each group, these images' gradient with a row for each filter.
    fn responses(&self, grad: &Array, run: Range<usize>) -> Result<Array> {
        let count = run.len() * self.patches.counts()[1];
        swapped(&grad.slice(s![run])?)?.reshape([self.groups, self.weight[0] / self.groups, count])
    }
}

/// The convolution of neural networks: each filter's correlation with each image, plus its `bias`.
///
/// `x` is `(images, channels, height, width)`, `weight` is `(filters, channels / groups, height,
/// width)`, and the result has a channel for each filter. The filters are not flipped. `stride`,
/// `padding` with zeros on both sides, and `dilation` are one number or one for each axis. Each of
/// the `groups` of filters sees only its own share of the channels. Integers give `float64`.
#[operator(Dense)]
pub fn conv2d(
    x: &Array,
    weight: &Array,
    bias: Option<&Array>,
    #[default(1)] stride: impl Into<Shape>,
    #[default(0)] padding: impl Into<Shape>,
    #[default(1)] dilation: impl Into<Shape>,
    #[default(1)] groups: usize,
) -> Result<Array> {
    let operands: Vec<_> = [x, weight].into_iter().chain(bias).collect();
    let layer =
        Layer::new(&operands, [x.shape(), weight.shape()], [&stride, &padding, &dilation], groups)?;
    let [_, count, height, width] = layer.output;
    if let Some(bias) = bias.filter(|bias| bias.shape() != [count]) {
        bail!(Value, "got a bias of shape {} for {count} filters", Tuple(bias.shape()));
    }
    let bias = bias.map(|bias| layer.working(bias)?.reshape([count, 1, 1])).transpose()?;
    let (x, filters) = (layer.working(x)?, layer.filters(weight)?);
    let output = unfilled(&layer.output, layer.dtype, layer.device)?;
    for run in layer.runs() {
        let product = filters.matmul(&layer.columns(&x, run.clone())?)?;
        let part = swapped(&product.reshape([count, run.len(), height, width])?)?;
        output.set(s![run], if let Some(bias) = &bias { add(part, bias)? } else { part })?;
    }
    Ok(output)
}

/// The gradient for the `x` of `conv2d`, which has `input_shape`, given that for its result.
///
/// This is also the transposed convolution. Complex operands are not conjugated.
#[operator(Dense)]
pub fn conv2d_grad_input(
    input_shape: impl Into<Shape>,
    weight: &Array,
    grad: &Array,
    #[default(1)] stride: impl Into<Shape>,
    #[default(0)] padding: impl Into<Shape>,
    #[default(1)] dilation: impl Into<Shape>,
    #[default(1)] groups: usize,
) -> Result<Array> {
    let (shape, moves) = (input_shape.to_vec()?, [&stride, &padding, &dilation]);
    let layer = Layer::new(&[weight, grad], [&shape, weight.shape()], moves, groups)?;
    let (grad, filters) = (layer.gradient(grad)?, matrix_transpose(&layer.filters(weight)?)?);
    if grad.size() == 0 {
        return zeros(shape, layer.dtype, layer.device);
    }
    let ([pixels, patches], input) =
        (layer.patches.counts(), unfilled(&shape, layer.dtype, layer.device)?);
    for run in layer.runs() {
        let columns = filters.matmul(&layer.responses(&grad, run.clone())?)?;
        let sums =
            layer.patches.fold(&columns.reshape([shape[1], pixels, run.len(), patches])?)?;
        input.set(s![run], swapped(&sums)?)?;
    }
    Ok(input)
}

/// The gradient for the `weight` of `conv2d`, which has `weight_shape`, given that for its result.
///
/// Complex operands are not conjugated.
#[operator(Dense)]
pub fn conv2d_grad_weight(
    x: &Array,
    weight_shape: impl Into<Shape>,
    grad: &Array,
    #[default(1)] stride: impl Into<Shape>,
    #[default(0)] padding: impl Into<Shape>,
    #[default(1)] dilation: impl Into<Shape>,
    #[default(1)] groups: usize,
) -> Result<Array> {
    let (shape, moves) = (weight_shape.to_vec()?, [&stride, &padding, &dilation]);
    let layer = Layer::new(&[x, grad], [x.shape(), &shape], moves, groups)?;
    let (x, grad) = (layer.working(x)?, layer.gradient(grad)?);
    let mut total: Option<Array> = None;
    for run in layer.runs() {
        let columns = matrix_transpose(&layer.columns(&x, run.clone())?)?;
        let part = layer.responses(&grad, run)?.matmul(&columns)?;
        total = Some(if let Some(total) = total { add(total, part)?.eval()? } else { part });
    }
    match total {
        Some(total) => cast(&total.reshape(shape)?, layer.dtype),
        None => zeros(shape, layer.dtype, layer.device),
    }
}

/// The gradient for the `bias` of `conv2d`, given that for its result: the sum of each channel.
#[operator(Dense)]
pub fn conv2d_grad_bias(grad: &Array) -> Result<Array> {
    four("a gradient", grad.shape())?;
    cast(grad, inexact_dtype(&[grad])?)?.sum([0, 2, 3])
}
