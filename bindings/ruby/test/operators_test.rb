# frozen_string_literal: true

require_relative "helper"
require "pathname"

# The generated methods, and the kinds of argument and result that they carry.
class OperatorsTest < NDWeaveTest
  Solvers = NDWeave::Sparse::Linalg
  MATRIX = [[4.0, 1.0, 0.0], [1.0, 3.0, 1.0], [0.0, 1.0, 2.0]].freeze
  RHS = [6.0, 10.0, 8.0].freeze

  def test_every_operator_has_a_method_that_reaches_it
    refute_empty NDWeave.operators
    NDWeave.operators.each do |full_name|
      *libraries, name = full_name.split(".")
      assert_refused(NDWeave::TypeError, "#{name}: there is no parameter") do
        library_module(libraries).public_send(name, unheard_of: 1)
      end
    end
  end

  def test_no_operator_hides_a_method_that_every_object_has
    assert_empty NDWeave.singleton_methods & Module.instance_methods
    own = (NDArray.ancestors - Object.ancestors).flat_map { _1.instance_methods(false) }
    assert_equal %i[== freeze inspect to_s], (own & Object.instance_methods).sort
  end

  def test_only_the_documented_constants_are_public
    libraries = NDWeave.operators.filter_map { _1[/\A(\w+)\./, 1] }
    others = NDWeave.constants.grep_v(/Error\z/).reject { libraries.include?(_1.name.downcase) }
    assert_equal %i[Index LinearOperator NDArray Resource VERSION], others.sort
  end

  def test_arguments_go_by_position_or_keyword
    x = NDArray[[1, 2], [3, 4]]
    sums = [x.sum(0), x.sum(axis: 0), NDWeave.sum(axis: 0, x:)]
    sums << NDWeave.invoke(:sum, x, "axis" => 0)
    assert_equal [[4, 6]] * 4, sums.map(&:to_a)
  end

  def test_variadic_and_index_parameters
    x = NDArray[1, 2, 3]
    assert_equal 14, NDWeave.einsum("i,i", x, x).item
    assert_equal [[[1.0] * 3], [[0.5] * 3]], [x.gradient, x.gradient(2)].map { _1.map(&:to_a) }
    assert_equal [[2], [1]], [x.delete([0, 2]), x.delete(index: 1..)].map(&:to_a)
    x.scatter_add([0, 0], 5)
    assert_equal [[11, 2]], x.getitem(NDWeave::Index[nil, ..1]).to_a
  end

  def test_several_results_have_names
    result = NDArray[3, 9, 5].top_k(2)
    values, indices = result
    assert_equal [[9, 5], [1, 2]] * 2, [values, indices, result.values, result.indices].map(&:to_a)
  end

  def test_generators_repeat_and_spawn
    rng = NDWeave::Random.default_rng(7)
    assert_equal NDWeave::Random.random(NDWeave::Random.default_rng(7), 4), rng.random(size: 4)
    refute_equal(*rng.spawn(2).map { _1.random(4) })
  end

  def test_paths_and_texts
    Dir.mktmpdir do |folder|
      path = Pathname(folder) / "größe.params"
      NDWeave.save_all(path, [NDArray[1, 2]], names: ["größe".encode("UTF-16LE")])
      assert_equal [[NDArray[1, 2]], ["größe"]], NDWeave.load_all(path).to_a
    end
  end

  def test_files_and_plots
    Dir.mktmpdir do |folder|
      x = NDArray[[1.5, 0], [0, 2]]
      %w[npy npz safetensors csv.zst mtx].each do |ending|
        NDWeave.save("#{folder}/x.#{ending}", x)
        assert_equal x, NDWeave.load("#{folder}/x.#{ending}")
      end
      NDWeave::Plot.spy(x).save("#{folder}/x.png")
      assert_equal [600, 800, 3], NDWeave.load("#{folder}/x.png").shape
    end
  end

  def test_factors_solve_and_precondition
    factor = Solvers.splu(NDWeave.array(MATRIX).tostype(:csc))
    assert_solution factor.solve(RHS)
    assert_solution Solvers.cg(MATRIX, RHS, M: factor, maxiter: 1).x
  end

  def test_linear_operators_and_callbacks
    steps = []
    x, info = Solvers.cg(operator, RHS, rtol: 1e-12) { |guess| steps << guess }
    assert_equal [0, 3], [info, steps.size]
    [x, steps.last].each { assert_solution _1 }
    assert_solution Solvers.lsqr(operator, RHS, atol: 1e-12, btol: 1e-12).x
    Solvers.gmres(operator, RHS, callback: ->(norm) { steps << norm }, callback_type: :pr_norm)
    assert_kind_of Float, steps.last
  end

  def test_a_product_may_run_a_solver_of_its_own
    inverse = NDWeave::LinearOperator.new([3, 3]) { Solvers.cg(operator, _1, rtol: 1e-13).x.to_a }
    assert_solution Solvers.cg(operator, RHS, M: inverse).x
  end

  def test_a_callbacks_exception_comes_out_as_it_is
    error = KeyError.new("mine")
    assert_same error, assert_raises(KeyError) { Solvers.cg(MATRIX, RHS) { raise error } }
    barren = NDWeave::LinearOperator.new([3, 3]) { nil }
    assert_raises(NDWeave::TypeError) { Solvers.cg(barren, RHS) }
  end

  def test_an_interrupt_ends_a_solver_inside_its_callback
    steps = 0
    assert_raises(KeyError) do
      Solvers.cg(MATRIX, RHS) do
        Thread.new(Thread.current) { _1.raise(KeyError) }.join
        steps += 1
      end
    end
    assert_equal 0, steps
  end

  def test_counters_and_descriptions
    before = NDWeave.counters[:densifications]
    NDWeave::Sparse.eye(3).cos.eval
    assert_operator NDWeave.counters[:densifications], :>, before
    assert_equal %i[x axis dtype keepdims], NDWeave.describe("sum")[:parameters].map { _1[:name] }
  end

  def test_the_types_are_valid_and_name_real_methods
    require "rbs"
    require "rbs/cli"
    require "ndweave/cntk"
    RBS::CLI.new(stdout: StringIO.new, stderr: $stderr).run(%W[-I #{GEM}/sig validate --silent])
    declared = File.read("#{GEM}/sig/generated.rbs") + File.read("#{GEM}/sig/ndweave.rbs")
    functions = declared.scan(/^  def self\.(\S+):/).flatten.map(&:to_sym)
    assert_equal NDWeave.singleton_methods.sort, functions.sort
    methods = declared.scan(/^    (?:def (\S+):|alias (\S+))/).flatten.compact.map(&:to_sym)
    assert_empty NDArray.instance_methods - Object.instance_methods - methods - [:_dump]
  end

  private

  def operator
    product = ->(vector) { NDWeave.matmul(MATRIX, vector) }
    NDWeave::LinearOperator.new([3, 3], rmatvec: product, &product)
  end

  def assert_solution(found) = assert(found.allclose([1, 2, 3]).item, found.inspect)
end
