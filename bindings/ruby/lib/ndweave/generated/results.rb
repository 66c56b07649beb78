# frozen_string_literal: true

# Generated from the operator table by ndweave-generate. Do not edit.

module NDWeave
  # A Struct for each operator that has several results.
  module Results
    SortByKey = Table.struct(%i[keys values])
    TopK = Table.struct(%i[values indices])
    UniqueCounts = Table.struct(%i[values counts])
    UniqueInverse = Table.struct(%i[values inverse_indices])
    UniqueAll = Table.struct(%i[values indices inverse_indices counts])
    ReduceByKey = Table.struct(%i[keys values])
    Histogram = Table.struct(%i[hist bin_edges])
    Histogram2d = Table.struct(%i[hist xedges yedges])
    LoadAll = Table.struct(%i[arrays names])
    ImageLabel = Table.struct(%i[labels num_features])
    ImageHistogram = Table.struct(%i[hist bin_centers])
    IoRead = Table.struct(%i[arrays names])
    IoReadCsv = Table.struct(%i[x names])
    IoReadEdges = Table.struct(%i[adjacency ids])
    IoReadLibsvm = Table.struct(%i[x y label_indptr query_ids])
    IoNextBatch = Table.struct(%i[x y label_indptr query_ids])
    LinalgSlogdet = Table.struct(%i[sign logabsdet])
    LinalgQr = Table.struct(%i[q r])
    LinalgLuFactor = Table.struct(%i[lu piv])
    LinalgEigh = Table.struct(%i[eigenvalues eigenvectors])
    LinalgEig = Table.struct(%i[eigenvalues eigenvectors])
    LinalgSvd = Table.struct(%i[u s vh])
    LinalgLstsq = Table.struct(%i[x residuals rank s])
    PlotDraw = Table.struct(%i[closed width height])
    PlotPoll = Table.struct(%i[closed width height])
    SparseLinalgCg = Table.struct(%i[x info])
    SparseLinalgBicgstab = Table.struct(%i[x info])
    SparseLinalgGmres = Table.struct(%i[x info])
    SparseLinalgLsqr = Table.struct(%i[x istop itn r1norm r2norm anorm acond arnorm xnorm var])
    SparseLinalgEigsh = Table.struct(%i[eigenvalues eigenvectors])
    SparseLinalgSvds = Table.struct(%i[u s vh])
    SparseLinalgPca = Table.struct(%i[components scores singular_values explained_variance explained_variance_ratio mean])
    SpecialSignedLogsumexp = Table.struct(%i[log sign])
    StatsMeanvar = Table.struct(%i[mean var])
    VisionDetectFast = Table.struct(%i[keypoints responses])
    VisionDetectHarris = Table.struct(%i[keypoints responses])
    VisionDetectSusan = Table.struct(%i[keypoints responses])
    VisionOrb = Table.struct(%i[keypoints scales orientations responses descriptors])
    VisionSift = Table.struct(%i[keypoints scales orientations responses descriptors])
    VisionGloh = Table.struct(%i[keypoints scales orientations responses descriptors])
    VisionNearestNeighbors = Table.struct(%i[distances indices])
    VisionFindHomography = Table.struct(%i[matrix inliers])
  end
  private_constant :Results
end
