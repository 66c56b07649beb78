# frozen_string_literal: true

# Generated from the operator table by ndweave-generate. Do not edit.

# The class for each type of object.
module NDWeave
  OBJECTS = {
    "LibSvmStream" => "NDWeave::IO::LibSvmStream",
    "Figure" => "NDWeave::Plot::Figure",
    "Window" => "NDWeave::Plot::Window",
    "Generator" => "NDWeave::Random::Generator",
    "Factor" => "NDWeave::Sparse::Linalg::Factor"
  }.freeze
  private_constant :OBJECTS
end
