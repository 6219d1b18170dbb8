// Code generated from generate/resample.tmpl. DO NOT EDIT.

package kernel

import (
	"unsafe"

	"marginalia/engine/sample"
)

// widths are the row lengths that have unrolled loops, and last the block of the loop for longer rows.
var widths = []int{8, 12, 16, 20, 24, 32, 40, 52, 64, 80, 100, 128, 160, 200, 40}

// resamplers has an entry for each of the widths.
var resamplers = []resampler{
	resample8,
	resample12,
	resample16,
	resample20,
	resample24,
	resample32,
	resample40,
	resample52,
	resample64,
	resample80,
	resample100,
	resample128,
	resample160,
	resample200,
	resampleBlocks,
}

func resample8(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) (done int) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), *(*i32x4)(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*8, address(z), *stream
	var one, inDoc, inTopic i32x4
	var inWord unsafe.Pointer
	var at int
	for ; at < rowBytes; at += 16 {
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at)))
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	}

	// The token before has drawn topic k, and waits to be put back. At first there is none.
	k, lastRow, waiting := 0, rows, unsafe.Pointer(&s.noneHot)
	for ; done < len(words); done++ {
		row, topic := unsafe.Add(rows, int(words[done])*rowBytes), (*uint16)(unsafe.Add(topics, 2*done))
		old := int(*topic)
		at, one, inWord = old>>2<<4, (*(*i32x4)(unsafe.Add(oneHot, old&3<<4))), row
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Sub(one), (*(*i32x4)(unsafe.Add(size, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))

		factors := address(s.factor) // Read again, or the compiler keeps each vector's address in memory.
		s0 := (*(*i32x4)(unsafe.Add(row, 16*0))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*0))))
		s1 := (*(*i32x4)(unsafe.Add(row, 16*1))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*1)))).Add(s0)
		lanes := s1

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		total, bits := end2+lanes.GetElem(3), random.Uint64()
		u, v := float32(int32(bits>>40))*0x1p-24, float32(int32(bits&(1<<24-1)))*0x1p-24
		target := splatF32(u * total).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := s0.LessEqual(target).ToInt32x4().
			Add(s1.LessEqual(target).ToInt32x4())
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		drawn := int(*(*int32)(unsafe.Add(topicAt, 4*place)))

		stale := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
		fresh := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		if lastRow, waiting = row, oneHot; v*stale > fresh && drawn == k {
			k = old
			break
		}
		gain := fresh - stale
		k = drawn ^ (drawn^k)&-bit(v*(total+gain) < gain)
		*topic = uint16(k)
	}
	at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
	inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
	(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
	(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
	(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	*stream = random
	return done
}

func resample12(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) (done int) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), *(*i32x4)(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*12, address(z), *stream
	var one, inDoc, inTopic i32x4
	var inWord unsafe.Pointer
	var at int
	for ; at < rowBytes; at += 16 {
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at)))
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	}

	// The token before has drawn topic k, and waits to be put back. At first there is none.
	k, lastRow, waiting := 0, rows, unsafe.Pointer(&s.noneHot)
	for ; done < len(words); done++ {
		row, topic := unsafe.Add(rows, int(words[done])*rowBytes), (*uint16)(unsafe.Add(topics, 2*done))
		old := int(*topic)
		at, one, inWord = old>>2<<4, (*(*i32x4)(unsafe.Add(oneHot, old&3<<4))), row
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Sub(one), (*(*i32x4)(unsafe.Add(size, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))

		factors := address(s.factor) // Read again, or the compiler keeps each vector's address in memory.
		s0 := (*(*i32x4)(unsafe.Add(row, 16*0))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*0))))
		s1 := (*(*i32x4)(unsafe.Add(row, 16*1))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*1)))).Add(s0)
		s2 := (*(*i32x4)(unsafe.Add(row, 16*2))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*2)))).Add(s1)
		lanes := s2

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		total, bits := end2+lanes.GetElem(3), random.Uint64()
		u, v := float32(int32(bits>>40))*0x1p-24, float32(int32(bits&(1<<24-1)))*0x1p-24
		target := splatF32(u * total).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := s0.LessEqual(target).ToInt32x4().
			Add(s1.LessEqual(target).ToInt32x4().
				Add(s2.LessEqual(target).ToInt32x4()))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		drawn := int(*(*int32)(unsafe.Add(topicAt, 4*place)))

		stale := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
		fresh := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		if lastRow, waiting = row, oneHot; v*stale > fresh && drawn == k {
			k = old
			break
		}
		gain := fresh - stale
		k = drawn ^ (drawn^k)&-bit(v*(total+gain) < gain)
		*topic = uint16(k)
	}
	at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
	inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
	(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
	(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
	(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	*stream = random
	return done
}

func resample16(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) (done int) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), *(*i32x4)(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*16, address(z), *stream
	var one, inDoc, inTopic i32x4
	var inWord unsafe.Pointer
	var at int
	for ; at < rowBytes; at += 16 {
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at)))
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	}

	// The token before has drawn topic k, and waits to be put back. At first there is none.
	k, lastRow, waiting := 0, rows, unsafe.Pointer(&s.noneHot)
	for ; done < len(words); done++ {
		row, topic := unsafe.Add(rows, int(words[done])*rowBytes), (*uint16)(unsafe.Add(topics, 2*done))
		old := int(*topic)
		at, one, inWord = old>>2<<4, (*(*i32x4)(unsafe.Add(oneHot, old&3<<4))), row
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Sub(one), (*(*i32x4)(unsafe.Add(size, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))

		factors := address(s.factor) // Read again, or the compiler keeps each vector's address in memory.
		s0 := (*(*i32x4)(unsafe.Add(row, 16*0))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*0))))
		s1 := (*(*i32x4)(unsafe.Add(row, 16*1))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*1)))).Add(s0)
		s2 := (*(*i32x4)(unsafe.Add(row, 16*2))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*2)))).Add(s1)
		s3 := (*(*i32x4)(unsafe.Add(row, 16*3))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*3)))).Add(s2)
		lanes := s3

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		total, bits := end2+lanes.GetElem(3), random.Uint64()
		u, v := float32(int32(bits>>40))*0x1p-24, float32(int32(bits&(1<<24-1)))*0x1p-24
		target := splatF32(u * total).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := s0.LessEqual(target).ToInt32x4().
			Add(s1.LessEqual(target).ToInt32x4()).
			Add(s2.LessEqual(target).ToInt32x4().
				Add(s3.LessEqual(target).ToInt32x4()))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		drawn := int(*(*int32)(unsafe.Add(topicAt, 4*place)))

		stale := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
		fresh := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		if lastRow, waiting = row, oneHot; v*stale > fresh && drawn == k {
			k = old
			break
		}
		gain := fresh - stale
		k = drawn ^ (drawn^k)&-bit(v*(total+gain) < gain)
		*topic = uint16(k)
	}
	at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
	inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
	(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
	(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
	(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	*stream = random
	return done
}

func resample20(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) (done int) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), *(*i32x4)(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*20, address(z), *stream
	var one, inDoc, inTopic i32x4
	var inWord unsafe.Pointer
	var at int
	for ; at < rowBytes; at += 16 {
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at)))
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	}

	// The token before has drawn topic k, and waits to be put back. At first there is none.
	k, lastRow, waiting := 0, rows, unsafe.Pointer(&s.noneHot)
	for ; done < len(words); done++ {
		row, topic := unsafe.Add(rows, int(words[done])*rowBytes), (*uint16)(unsafe.Add(topics, 2*done))
		old := int(*topic)
		at, one, inWord = old>>2<<4, (*(*i32x4)(unsafe.Add(oneHot, old&3<<4))), row
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Sub(one), (*(*i32x4)(unsafe.Add(size, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))

		factors := address(s.factor) // Read again, or the compiler keeps each vector's address in memory.
		s0 := (*(*i32x4)(unsafe.Add(row, 16*0))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*0))))
		s1 := (*(*i32x4)(unsafe.Add(row, 16*1))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*1)))).Add(s0)
		s2 := (*(*i32x4)(unsafe.Add(row, 16*2))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*2)))).Add(s1)
		s3 := (*(*i32x4)(unsafe.Add(row, 16*3))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*3)))).Add(s2)
		s4 := (*(*i32x4)(unsafe.Add(row, 16*4))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*4)))).Add(s3)
		lanes := s4

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		total, bits := end2+lanes.GetElem(3), random.Uint64()
		u, v := float32(int32(bits>>40))*0x1p-24, float32(int32(bits&(1<<24-1)))*0x1p-24
		target := splatF32(u * total).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := s0.LessEqual(target).ToInt32x4().
			Add(s1.LessEqual(target).ToInt32x4()).
			Add(s2.LessEqual(target).ToInt32x4().
				Add(s3.LessEqual(target).ToInt32x4().
					Add(s4.LessEqual(target).ToInt32x4())))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		drawn := int(*(*int32)(unsafe.Add(topicAt, 4*place)))

		stale := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
		fresh := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		if lastRow, waiting = row, oneHot; v*stale > fresh && drawn == k {
			k = old
			break
		}
		gain := fresh - stale
		k = drawn ^ (drawn^k)&-bit(v*(total+gain) < gain)
		*topic = uint16(k)
	}
	at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
	inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
	(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
	(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
	(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	*stream = random
	return done
}

func resample24(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) (done int) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), *(*i32x4)(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*24, address(z), *stream
	var one, inDoc, inTopic i32x4
	var inWord unsafe.Pointer
	var at int
	for ; at < rowBytes; at += 16 {
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at)))
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	}

	// The token before has drawn topic k, and waits to be put back. At first there is none.
	k, lastRow, waiting := 0, rows, unsafe.Pointer(&s.noneHot)
	for ; done < len(words); done++ {
		row, topic := unsafe.Add(rows, int(words[done])*rowBytes), (*uint16)(unsafe.Add(topics, 2*done))
		old := int(*topic)
		at, one, inWord = old>>2<<4, (*(*i32x4)(unsafe.Add(oneHot, old&3<<4))), row
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Sub(one), (*(*i32x4)(unsafe.Add(size, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))

		factors := address(s.factor) // Read again, or the compiler keeps each vector's address in memory.
		s0 := (*(*i32x4)(unsafe.Add(row, 16*0))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*0))))
		s1 := (*(*i32x4)(unsafe.Add(row, 16*1))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*1)))).Add(s0)
		s2 := (*(*i32x4)(unsafe.Add(row, 16*2))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*2)))).Add(s1)
		s3 := (*(*i32x4)(unsafe.Add(row, 16*3))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*3)))).Add(s2)
		s4 := (*(*i32x4)(unsafe.Add(row, 16*4))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*4)))).Add(s3)
		s5 := (*(*i32x4)(unsafe.Add(row, 16*5))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*5)))).Add(s4)
		lanes := s5

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		total, bits := end2+lanes.GetElem(3), random.Uint64()
		u, v := float32(int32(bits>>40))*0x1p-24, float32(int32(bits&(1<<24-1)))*0x1p-24
		target := splatF32(u * total).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := s0.LessEqual(target).ToInt32x4().
			Add(s1.LessEqual(target).ToInt32x4().
				Add(s2.LessEqual(target).ToInt32x4())).
			Add(s3.LessEqual(target).ToInt32x4().
				Add(s4.LessEqual(target).ToInt32x4().
					Add(s5.LessEqual(target).ToInt32x4())))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		drawn := int(*(*int32)(unsafe.Add(topicAt, 4*place)))

		stale := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
		fresh := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		if lastRow, waiting = row, oneHot; v*stale > fresh && drawn == k {
			k = old
			break
		}
		gain := fresh - stale
		k = drawn ^ (drawn^k)&-bit(v*(total+gain) < gain)
		*topic = uint16(k)
	}
	at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
	inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
	(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
	(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
	(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	*stream = random
	return done
}

func resample32(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) (done int) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), *(*i32x4)(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*32, address(z), *stream
	var one, inDoc, inTopic i32x4
	var inWord unsafe.Pointer
	var at int
	for ; at < rowBytes; at += 16 {
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at)))
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	}

	// The token before has drawn topic k, and waits to be put back. At first there is none.
	k, lastRow, waiting := 0, rows, unsafe.Pointer(&s.noneHot)
	for ; done < len(words); done++ {
		row, topic := unsafe.Add(rows, int(words[done])*rowBytes), (*uint16)(unsafe.Add(topics, 2*done))
		old := int(*topic)
		at, one, inWord = old>>2<<4, (*(*i32x4)(unsafe.Add(oneHot, old&3<<4))), row
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Sub(one), (*(*i32x4)(unsafe.Add(size, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))

		factors := address(s.factor) // Read again, or the compiler keeps each vector's address in memory.
		s0 := (*(*i32x4)(unsafe.Add(row, 16*0))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*0))))
		s1 := (*(*i32x4)(unsafe.Add(row, 16*1))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*1)))).Add(s0)
		s2 := (*(*i32x4)(unsafe.Add(row, 16*2))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*2)))).Add(s1)
		s3 := (*(*i32x4)(unsafe.Add(row, 16*3))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*3)))).Add(s2)
		s4 := (*(*i32x4)(unsafe.Add(row, 16*4))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*4)))).Add(s3)
		s5 := (*(*i32x4)(unsafe.Add(row, 16*5))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*5)))).Add(s4)
		s6 := (*(*i32x4)(unsafe.Add(row, 16*6))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*6)))).Add(s5)
		s7 := (*(*i32x4)(unsafe.Add(row, 16*7))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*7)))).Add(s6)
		lanes := s7

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		total, bits := end2+lanes.GetElem(3), random.Uint64()
		u, v := float32(int32(bits>>40))*0x1p-24, float32(int32(bits&(1<<24-1)))*0x1p-24
		target := splatF32(u * total).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := s0.LessEqual(target).ToInt32x4().
			Add(s1.LessEqual(target).ToInt32x4()).
			Add(s2.LessEqual(target).ToInt32x4().
				Add(s3.LessEqual(target).ToInt32x4())).
			Add(s4.LessEqual(target).ToInt32x4().
				Add(s5.LessEqual(target).ToInt32x4()).
				Add(s6.LessEqual(target).ToInt32x4().
					Add(s7.LessEqual(target).ToInt32x4())))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		drawn := int(*(*int32)(unsafe.Add(topicAt, 4*place)))

		stale := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
		fresh := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		if lastRow, waiting = row, oneHot; v*stale > fresh && drawn == k {
			k = old
			break
		}
		gain := fresh - stale
		k = drawn ^ (drawn^k)&-bit(v*(total+gain) < gain)
		*topic = uint16(k)
	}
	at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
	inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
	(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
	(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
	(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	*stream = random
	return done
}

func resample40(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) (done int) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), *(*i32x4)(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*40, address(z), *stream
	var one, inDoc, inTopic i32x4
	var inWord unsafe.Pointer
	var at int
	for ; at < rowBytes; at += 16 {
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at)))
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	}

	// The token before has drawn topic k, and waits to be put back. At first there is none.
	k, lastRow, waiting := 0, rows, unsafe.Pointer(&s.noneHot)
	for ; done < len(words); done++ {
		row, topic := unsafe.Add(rows, int(words[done])*rowBytes), (*uint16)(unsafe.Add(topics, 2*done))
		old := int(*topic)
		at, one, inWord = old>>2<<4, (*(*i32x4)(unsafe.Add(oneHot, old&3<<4))), row
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Sub(one), (*(*i32x4)(unsafe.Add(size, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))

		factors := address(s.factor) // Read again, or the compiler keeps each vector's address in memory.
		s0 := (*(*i32x4)(unsafe.Add(row, 16*0))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*0))))
		s1 := (*(*i32x4)(unsafe.Add(row, 16*1))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*1)))).Add(s0)
		s2 := (*(*i32x4)(unsafe.Add(row, 16*2))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*2)))).Add(s1)
		s3 := (*(*i32x4)(unsafe.Add(row, 16*3))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*3)))).Add(s2)
		s4 := (*(*i32x4)(unsafe.Add(row, 16*4))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*4)))).Add(s3)
		s5 := (*(*i32x4)(unsafe.Add(row, 16*5))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*5)))).Add(s4)
		s6 := (*(*i32x4)(unsafe.Add(row, 16*6))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*6)))).Add(s5)
		s7 := (*(*i32x4)(unsafe.Add(row, 16*7))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*7)))).Add(s6)
		s8 := (*(*i32x4)(unsafe.Add(row, 16*8))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*8)))).Add(s7)
		s9 := (*(*i32x4)(unsafe.Add(row, 16*9))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*9)))).Add(s8)
		lanes := s9

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		total, bits := end2+lanes.GetElem(3), random.Uint64()
		u, v := float32(int32(bits>>40))*0x1p-24, float32(int32(bits&(1<<24-1)))*0x1p-24
		target := splatF32(u * total).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := s0.LessEqual(target).ToInt32x4().
			Add(s1.LessEqual(target).ToInt32x4()).
			Add(s2.LessEqual(target).ToInt32x4().
				Add(s3.LessEqual(target).ToInt32x4().
					Add(s4.LessEqual(target).ToInt32x4()))).
			Add(s5.LessEqual(target).ToInt32x4().
				Add(s6.LessEqual(target).ToInt32x4()).
				Add(s7.LessEqual(target).ToInt32x4().
					Add(s8.LessEqual(target).ToInt32x4().
						Add(s9.LessEqual(target).ToInt32x4()))))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		drawn := int(*(*int32)(unsafe.Add(topicAt, 4*place)))

		stale := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
		fresh := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		if lastRow, waiting = row, oneHot; v*stale > fresh && drawn == k {
			k = old
			break
		}
		gain := fresh - stale
		k = drawn ^ (drawn^k)&-bit(v*(total+gain) < gain)
		*topic = uint16(k)
	}
	at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
	inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
	(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
	(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
	(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	*stream = random
	return done
}

func resample52(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) (done int) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), *(*i32x4)(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*52, address(z), *stream
	var one, inDoc, inTopic i32x4
	var inWord unsafe.Pointer
	var at int
	for ; at < rowBytes; at += 16 {
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at)))
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	}

	// The token before has drawn topic k, and waits to be put back. At first there is none.
	k, lastRow, waiting := 0, rows, unsafe.Pointer(&s.noneHot)
	for ; done < len(words); done++ {
		row, topic := unsafe.Add(rows, int(words[done])*rowBytes), (*uint16)(unsafe.Add(topics, 2*done))
		old := int(*topic)
		at, one, inWord = old>>2<<4, (*(*i32x4)(unsafe.Add(oneHot, old&3<<4))), row
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Sub(one), (*(*i32x4)(unsafe.Add(size, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))

		factors := address(s.factor) // Read again, or the compiler keeps each vector's address in memory.
		s0 := (*(*i32x4)(unsafe.Add(row, 16*0))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*0))))
		s1 := (*(*i32x4)(unsafe.Add(row, 16*1))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*1)))).Add(s0)
		s2 := (*(*i32x4)(unsafe.Add(row, 16*2))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*2)))).Add(s1)
		s3 := (*(*i32x4)(unsafe.Add(row, 16*3))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*3)))).Add(s2)
		s4 := (*(*i32x4)(unsafe.Add(row, 16*4))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*4)))).Add(s3)
		s5 := (*(*i32x4)(unsafe.Add(row, 16*5))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*5)))).Add(s4)
		s6 := (*(*i32x4)(unsafe.Add(row, 16*6))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*6)))).Add(s5)
		s7 := (*(*i32x4)(unsafe.Add(row, 16*7))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*7)))).Add(s6)
		s8 := (*(*i32x4)(unsafe.Add(row, 16*8))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*8)))).Add(s7)
		s9 := (*(*i32x4)(unsafe.Add(row, 16*9))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*9)))).Add(s8)
		s10 := (*(*i32x4)(unsafe.Add(row, 16*10))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*10)))).Add(s9)
		s11 := (*(*i32x4)(unsafe.Add(row, 16*11))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*11)))).Add(s10)
		s12 := (*(*i32x4)(unsafe.Add(row, 16*12))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*12)))).Add(s11)
		lanes := s12

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		total, bits := end2+lanes.GetElem(3), random.Uint64()
		u, v := float32(int32(bits>>40))*0x1p-24, float32(int32(bits&(1<<24-1)))*0x1p-24
		target := splatF32(u * total).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := s0.LessEqual(target).ToInt32x4().
			Add(s1.LessEqual(target).ToInt32x4().
				Add(s2.LessEqual(target).ToInt32x4())).
			Add(s3.LessEqual(target).ToInt32x4().
				Add(s4.LessEqual(target).ToInt32x4().
					Add(s5.LessEqual(target).ToInt32x4()))).
			Add(s6.LessEqual(target).ToInt32x4().
				Add(s7.LessEqual(target).ToInt32x4().
					Add(s8.LessEqual(target).ToInt32x4())).
				Add(s9.LessEqual(target).ToInt32x4().
					Add(s10.LessEqual(target).ToInt32x4()).
					Add(s11.LessEqual(target).ToInt32x4().
						Add(s12.LessEqual(target).ToInt32x4()))))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		drawn := int(*(*int32)(unsafe.Add(topicAt, 4*place)))

		stale := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
		fresh := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		if lastRow, waiting = row, oneHot; v*stale > fresh && drawn == k {
			k = old
			break
		}
		gain := fresh - stale
		k = drawn ^ (drawn^k)&-bit(v*(total+gain) < gain)
		*topic = uint16(k)
	}
	at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
	inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
	(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
	(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
	(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	*stream = random
	return done
}

func resample64(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) (done int) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), *(*i32x4)(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*64, address(z), *stream
	var one, inDoc, inTopic i32x4
	var inWord unsafe.Pointer
	var at int
	for ; at < rowBytes; at += 16 {
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at)))
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	}

	// The token before has drawn topic k, and waits to be put back. At first there is none.
	k, lastRow, waiting := 0, rows, unsafe.Pointer(&s.noneHot)
	for ; done < len(words); done++ {
		row, topic := unsafe.Add(rows, int(words[done])*rowBytes), (*uint16)(unsafe.Add(topics, 2*done))
		old := int(*topic)
		at, one, inWord = old>>2<<4, (*(*i32x4)(unsafe.Add(oneHot, old&3<<4))), row
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Sub(one), (*(*i32x4)(unsafe.Add(size, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))

		factors := address(s.factor) // Read again, or the compiler keeps each vector's address in memory.
		s0 := (*(*i32x4)(unsafe.Add(row, 16*0))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*0))))
		s1 := (*(*i32x4)(unsafe.Add(row, 16*1))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*1)))).Add(s0)
		s2 := (*(*i32x4)(unsafe.Add(row, 16*2))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*2)))).Add(s1)
		s3 := (*(*i32x4)(unsafe.Add(row, 16*3))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*3)))).Add(s2)
		s4 := (*(*i32x4)(unsafe.Add(row, 16*4))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*4)))).Add(s3)
		s5 := (*(*i32x4)(unsafe.Add(row, 16*5))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*5)))).Add(s4)
		s6 := (*(*i32x4)(unsafe.Add(row, 16*6))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*6)))).Add(s5)
		s7 := (*(*i32x4)(unsafe.Add(row, 16*7))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*7)))).Add(s6)
		s8 := (*(*i32x4)(unsafe.Add(row, 16*8))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*8)))).Add(s7)
		s9 := (*(*i32x4)(unsafe.Add(row, 16*9))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*9)))).Add(s8)
		s10 := (*(*i32x4)(unsafe.Add(row, 16*10))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*10)))).Add(s9)
		s11 := (*(*i32x4)(unsafe.Add(row, 16*11))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*11)))).Add(s10)
		s12 := (*(*i32x4)(unsafe.Add(row, 16*12))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*12)))).Add(s11)
		s13 := (*(*i32x4)(unsafe.Add(row, 16*13))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*13)))).Add(s12)
		s14 := (*(*i32x4)(unsafe.Add(row, 16*14))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*14)))).Add(s13)
		s15 := (*(*i32x4)(unsafe.Add(row, 16*15))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*15)))).Add(s14)
		lanes := s15

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		total, bits := end2+lanes.GetElem(3), random.Uint64()
		u, v := float32(int32(bits>>40))*0x1p-24, float32(int32(bits&(1<<24-1)))*0x1p-24
		target := splatF32(u * total).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := s0.LessEqual(target).ToInt32x4().
			Add(s1.LessEqual(target).ToInt32x4()).
			Add(s2.LessEqual(target).ToInt32x4().
				Add(s3.LessEqual(target).ToInt32x4())).
			Add(s4.LessEqual(target).ToInt32x4().
				Add(s5.LessEqual(target).ToInt32x4()).
				Add(s6.LessEqual(target).ToInt32x4().
					Add(s7.LessEqual(target).ToInt32x4()))).
			Add(s8.LessEqual(target).ToInt32x4().
				Add(s9.LessEqual(target).ToInt32x4()).
				Add(s10.LessEqual(target).ToInt32x4().
					Add(s11.LessEqual(target).ToInt32x4())).
				Add(s12.LessEqual(target).ToInt32x4().
					Add(s13.LessEqual(target).ToInt32x4()).
					Add(s14.LessEqual(target).ToInt32x4().
						Add(s15.LessEqual(target).ToInt32x4()))))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		drawn := int(*(*int32)(unsafe.Add(topicAt, 4*place)))

		stale := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
		fresh := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		if lastRow, waiting = row, oneHot; v*stale > fresh && drawn == k {
			k = old
			break
		}
		gain := fresh - stale
		k = drawn ^ (drawn^k)&-bit(v*(total+gain) < gain)
		*topic = uint16(k)
	}
	at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
	inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
	(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
	(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
	(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	*stream = random
	return done
}

func resample80(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) (done int) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), *(*i32x4)(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*80, address(z), *stream
	var one, inDoc, inTopic i32x4
	var inWord unsafe.Pointer
	var at int
	for ; at < rowBytes; at += 16 {
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at)))
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	}

	// The token before has drawn topic k, and waits to be put back. At first there is none.
	k, lastRow, waiting := 0, rows, unsafe.Pointer(&s.noneHot)
	for ; done < len(words); done++ {
		row, topic := unsafe.Add(rows, int(words[done])*rowBytes), (*uint16)(unsafe.Add(topics, 2*done))
		old := int(*topic)
		at, one, inWord = old>>2<<4, (*(*i32x4)(unsafe.Add(oneHot, old&3<<4))), row
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Sub(one), (*(*i32x4)(unsafe.Add(size, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))

		factors := address(s.factor) // Read again, or the compiler keeps each vector's address in memory.
		s0 := (*(*i32x4)(unsafe.Add(row, 16*0))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*0))))
		s1 := (*(*i32x4)(unsafe.Add(row, 16*1))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*1)))).Add(s0)
		s2 := (*(*i32x4)(unsafe.Add(row, 16*2))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*2)))).Add(s1)
		s3 := (*(*i32x4)(unsafe.Add(row, 16*3))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*3)))).Add(s2)
		s4 := (*(*i32x4)(unsafe.Add(row, 16*4))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*4)))).Add(s3)
		s5 := (*(*i32x4)(unsafe.Add(row, 16*5))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*5)))).Add(s4)
		s6 := (*(*i32x4)(unsafe.Add(row, 16*6))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*6)))).Add(s5)
		s7 := (*(*i32x4)(unsafe.Add(row, 16*7))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*7)))).Add(s6)
		s8 := (*(*i32x4)(unsafe.Add(row, 16*8))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*8)))).Add(s7)
		s9 := (*(*i32x4)(unsafe.Add(row, 16*9))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*9)))).Add(s8)
		s10 := (*(*i32x4)(unsafe.Add(row, 16*10))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*10)))).Add(s9)
		s11 := (*(*i32x4)(unsafe.Add(row, 16*11))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*11)))).Add(s10)
		s12 := (*(*i32x4)(unsafe.Add(row, 16*12))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*12)))).Add(s11)
		s13 := (*(*i32x4)(unsafe.Add(row, 16*13))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*13)))).Add(s12)
		s14 := (*(*i32x4)(unsafe.Add(row, 16*14))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*14)))).Add(s13)
		s15 := (*(*i32x4)(unsafe.Add(row, 16*15))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*15)))).Add(s14)
		s16 := (*(*i32x4)(unsafe.Add(row, 16*16))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*16)))).Add(s15)
		s17 := (*(*i32x4)(unsafe.Add(row, 16*17))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*17)))).Add(s16)
		s18 := (*(*i32x4)(unsafe.Add(row, 16*18))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*18)))).Add(s17)
		s19 := (*(*i32x4)(unsafe.Add(row, 16*19))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*19)))).Add(s18)
		lanes := s19

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		total, bits := end2+lanes.GetElem(3), random.Uint64()
		u, v := float32(int32(bits>>40))*0x1p-24, float32(int32(bits&(1<<24-1)))*0x1p-24
		target := splatF32(u * total).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := s0.LessEqual(target).ToInt32x4().
			Add(s1.LessEqual(target).ToInt32x4()).
			Add(s2.LessEqual(target).ToInt32x4().
				Add(s3.LessEqual(target).ToInt32x4().
					Add(s4.LessEqual(target).ToInt32x4()))).
			Add(s5.LessEqual(target).ToInt32x4().
				Add(s6.LessEqual(target).ToInt32x4()).
				Add(s7.LessEqual(target).ToInt32x4().
					Add(s8.LessEqual(target).ToInt32x4().
						Add(s9.LessEqual(target).ToInt32x4())))).
			Add(s10.LessEqual(target).ToInt32x4().
				Add(s11.LessEqual(target).ToInt32x4()).
				Add(s12.LessEqual(target).ToInt32x4().
					Add(s13.LessEqual(target).ToInt32x4().
						Add(s14.LessEqual(target).ToInt32x4()))).
				Add(s15.LessEqual(target).ToInt32x4().
					Add(s16.LessEqual(target).ToInt32x4()).
					Add(s17.LessEqual(target).ToInt32x4().
						Add(s18.LessEqual(target).ToInt32x4().
							Add(s19.LessEqual(target).ToInt32x4())))))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		drawn := int(*(*int32)(unsafe.Add(topicAt, 4*place)))

		stale := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
		fresh := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		if lastRow, waiting = row, oneHot; v*stale > fresh && drawn == k {
			k = old
			break
		}
		gain := fresh - stale
		k = drawn ^ (drawn^k)&-bit(v*(total+gain) < gain)
		*topic = uint16(k)
	}
	at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
	inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
	(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
	(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
	(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	*stream = random
	return done
}

func resample100(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) (done int) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), *(*i32x4)(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*100, address(z), *stream
	var one, inDoc, inTopic i32x4
	var inWord unsafe.Pointer
	var at int
	for ; at < rowBytes; at += 16 {
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at)))
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	}

	// The token before has drawn topic k, and waits to be put back. At first there is none.
	k, lastRow, waiting := 0, rows, unsafe.Pointer(&s.noneHot)
	for ; done < len(words); done++ {
		row, topic := unsafe.Add(rows, int(words[done])*rowBytes), (*uint16)(unsafe.Add(topics, 2*done))
		old := int(*topic)
		at, one, inWord = old>>2<<4, (*(*i32x4)(unsafe.Add(oneHot, old&3<<4))), row
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Sub(one), (*(*i32x4)(unsafe.Add(size, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))

		factors := address(s.factor) // Read again, or the compiler keeps each vector's address in memory.
		s0 := (*(*i32x4)(unsafe.Add(row, 16*0))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*0))))
		s1 := (*(*i32x4)(unsafe.Add(row, 16*1))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*1)))).Add(s0)
		s2 := (*(*i32x4)(unsafe.Add(row, 16*2))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*2)))).Add(s1)
		s3 := (*(*i32x4)(unsafe.Add(row, 16*3))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*3)))).Add(s2)
		s4 := (*(*i32x4)(unsafe.Add(row, 16*4))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*4)))).Add(s3)
		s5 := (*(*i32x4)(unsafe.Add(row, 16*5))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*5)))).Add(s4)
		s6 := (*(*i32x4)(unsafe.Add(row, 16*6))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*6)))).Add(s5)
		s7 := (*(*i32x4)(unsafe.Add(row, 16*7))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*7)))).Add(s6)
		s8 := (*(*i32x4)(unsafe.Add(row, 16*8))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*8)))).Add(s7)
		s9 := (*(*i32x4)(unsafe.Add(row, 16*9))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*9)))).Add(s8)
		s10 := (*(*i32x4)(unsafe.Add(row, 16*10))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*10)))).Add(s9)
		s11 := (*(*i32x4)(unsafe.Add(row, 16*11))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*11)))).Add(s10)
		s12 := (*(*i32x4)(unsafe.Add(row, 16*12))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*12)))).Add(s11)
		s13 := (*(*i32x4)(unsafe.Add(row, 16*13))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*13)))).Add(s12)
		s14 := (*(*i32x4)(unsafe.Add(row, 16*14))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*14)))).Add(s13)
		s15 := (*(*i32x4)(unsafe.Add(row, 16*15))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*15)))).Add(s14)
		s16 := (*(*i32x4)(unsafe.Add(row, 16*16))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*16)))).Add(s15)
		s17 := (*(*i32x4)(unsafe.Add(row, 16*17))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*17)))).Add(s16)
		s18 := (*(*i32x4)(unsafe.Add(row, 16*18))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*18)))).Add(s17)
		s19 := (*(*i32x4)(unsafe.Add(row, 16*19))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*19)))).Add(s18)
		s20 := (*(*i32x4)(unsafe.Add(row, 16*20))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*20)))).Add(s19)
		s21 := (*(*i32x4)(unsafe.Add(row, 16*21))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*21)))).Add(s20)
		s22 := (*(*i32x4)(unsafe.Add(row, 16*22))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*22)))).Add(s21)
		s23 := (*(*i32x4)(unsafe.Add(row, 16*23))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*23)))).Add(s22)
		s24 := (*(*i32x4)(unsafe.Add(row, 16*24))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*24)))).Add(s23)
		lanes := s24

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		total, bits := end2+lanes.GetElem(3), random.Uint64()
		u, v := float32(int32(bits>>40))*0x1p-24, float32(int32(bits&(1<<24-1)))*0x1p-24
		target := splatF32(u * total).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := s0.LessEqual(target).ToInt32x4().
			Add(s1.LessEqual(target).ToInt32x4().
				Add(s2.LessEqual(target).ToInt32x4())).
			Add(s3.LessEqual(target).ToInt32x4().
				Add(s4.LessEqual(target).ToInt32x4().
					Add(s5.LessEqual(target).ToInt32x4()))).
			Add(s6.LessEqual(target).ToInt32x4().
				Add(s7.LessEqual(target).ToInt32x4().
					Add(s8.LessEqual(target).ToInt32x4())).
				Add(s9.LessEqual(target).ToInt32x4().
					Add(s10.LessEqual(target).ToInt32x4().
						Add(s11.LessEqual(target).ToInt32x4())))).
			Add(s12.LessEqual(target).ToInt32x4().
				Add(s13.LessEqual(target).ToInt32x4().
					Add(s14.LessEqual(target).ToInt32x4())).
				Add(s15.LessEqual(target).ToInt32x4().
					Add(s16.LessEqual(target).ToInt32x4().
						Add(s17.LessEqual(target).ToInt32x4()))).
				Add(s18.LessEqual(target).ToInt32x4().
					Add(s19.LessEqual(target).ToInt32x4().
						Add(s20.LessEqual(target).ToInt32x4())).
					Add(s21.LessEqual(target).ToInt32x4().
						Add(s22.LessEqual(target).ToInt32x4()).
						Add(s23.LessEqual(target).ToInt32x4().
							Add(s24.LessEqual(target).ToInt32x4())))))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		drawn := int(*(*int32)(unsafe.Add(topicAt, 4*place)))

		stale := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
		fresh := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		if lastRow, waiting = row, oneHot; v*stale > fresh && drawn == k {
			k = old
			break
		}
		gain := fresh - stale
		k = drawn ^ (drawn^k)&-bit(v*(total+gain) < gain)
		*topic = uint16(k)
	}
	at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
	inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
	(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
	(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
	(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	*stream = random
	return done
}

func resample128(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) (done int) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), *(*i32x4)(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*128, address(z), *stream
	var one, inDoc, inTopic i32x4
	var inWord unsafe.Pointer
	var at int
	for ; at < rowBytes; at += 16 {
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at)))
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	}

	// The token before has drawn topic k, and waits to be put back. At first there is none.
	k, lastRow, waiting := 0, rows, unsafe.Pointer(&s.noneHot)
	for ; done < len(words); done++ {
		row, topic := unsafe.Add(rows, int(words[done])*rowBytes), (*uint16)(unsafe.Add(topics, 2*done))
		old := int(*topic)
		at, one, inWord = old>>2<<4, (*(*i32x4)(unsafe.Add(oneHot, old&3<<4))), row
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Sub(one), (*(*i32x4)(unsafe.Add(size, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))

		factors := address(s.factor) // Read again, or the compiler keeps each vector's address in memory.
		s0 := (*(*i32x4)(unsafe.Add(row, 16*0))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*0))))
		s1 := (*(*i32x4)(unsafe.Add(row, 16*1))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*1)))).Add(s0)
		s2 := (*(*i32x4)(unsafe.Add(row, 16*2))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*2)))).Add(s1)
		s3 := (*(*i32x4)(unsafe.Add(row, 16*3))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*3)))).Add(s2)
		s4 := (*(*i32x4)(unsafe.Add(row, 16*4))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*4)))).Add(s3)
		s5 := (*(*i32x4)(unsafe.Add(row, 16*5))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*5)))).Add(s4)
		s6 := (*(*i32x4)(unsafe.Add(row, 16*6))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*6)))).Add(s5)
		s7 := (*(*i32x4)(unsafe.Add(row, 16*7))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*7)))).Add(s6)
		s8 := (*(*i32x4)(unsafe.Add(row, 16*8))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*8)))).Add(s7)
		s9 := (*(*i32x4)(unsafe.Add(row, 16*9))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*9)))).Add(s8)
		s10 := (*(*i32x4)(unsafe.Add(row, 16*10))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*10)))).Add(s9)
		s11 := (*(*i32x4)(unsafe.Add(row, 16*11))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*11)))).Add(s10)
		s12 := (*(*i32x4)(unsafe.Add(row, 16*12))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*12)))).Add(s11)
		s13 := (*(*i32x4)(unsafe.Add(row, 16*13))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*13)))).Add(s12)
		s14 := (*(*i32x4)(unsafe.Add(row, 16*14))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*14)))).Add(s13)
		s15 := (*(*i32x4)(unsafe.Add(row, 16*15))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*15)))).Add(s14)
		s16 := (*(*i32x4)(unsafe.Add(row, 16*16))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*16)))).Add(s15)
		s17 := (*(*i32x4)(unsafe.Add(row, 16*17))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*17)))).Add(s16)
		s18 := (*(*i32x4)(unsafe.Add(row, 16*18))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*18)))).Add(s17)
		s19 := (*(*i32x4)(unsafe.Add(row, 16*19))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*19)))).Add(s18)
		s20 := (*(*i32x4)(unsafe.Add(row, 16*20))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*20)))).Add(s19)
		s21 := (*(*i32x4)(unsafe.Add(row, 16*21))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*21)))).Add(s20)
		s22 := (*(*i32x4)(unsafe.Add(row, 16*22))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*22)))).Add(s21)
		s23 := (*(*i32x4)(unsafe.Add(row, 16*23))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*23)))).Add(s22)
		s24 := (*(*i32x4)(unsafe.Add(row, 16*24))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*24)))).Add(s23)
		s25 := (*(*i32x4)(unsafe.Add(row, 16*25))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*25)))).Add(s24)
		s26 := (*(*i32x4)(unsafe.Add(row, 16*26))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*26)))).Add(s25)
		s27 := (*(*i32x4)(unsafe.Add(row, 16*27))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*27)))).Add(s26)
		s28 := (*(*i32x4)(unsafe.Add(row, 16*28))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*28)))).Add(s27)
		s29 := (*(*i32x4)(unsafe.Add(row, 16*29))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*29)))).Add(s28)
		s30 := (*(*i32x4)(unsafe.Add(row, 16*30))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*30)))).Add(s29)
		s31 := (*(*i32x4)(unsafe.Add(row, 16*31))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*31)))).Add(s30)
		lanes := s31

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		total, bits := end2+lanes.GetElem(3), random.Uint64()
		u, v := float32(int32(bits>>40))*0x1p-24, float32(int32(bits&(1<<24-1)))*0x1p-24
		target := splatF32(u * total).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := s0.LessEqual(target).ToInt32x4().
			Add(s1.LessEqual(target).ToInt32x4()).
			Add(s2.LessEqual(target).ToInt32x4().
				Add(s3.LessEqual(target).ToInt32x4())).
			Add(s4.LessEqual(target).ToInt32x4().
				Add(s5.LessEqual(target).ToInt32x4()).
				Add(s6.LessEqual(target).ToInt32x4().
					Add(s7.LessEqual(target).ToInt32x4()))).
			Add(s8.LessEqual(target).ToInt32x4().
				Add(s9.LessEqual(target).ToInt32x4()).
				Add(s10.LessEqual(target).ToInt32x4().
					Add(s11.LessEqual(target).ToInt32x4())).
				Add(s12.LessEqual(target).ToInt32x4().
					Add(s13.LessEqual(target).ToInt32x4()).
					Add(s14.LessEqual(target).ToInt32x4().
						Add(s15.LessEqual(target).ToInt32x4())))).
			Add(s16.LessEqual(target).ToInt32x4().
				Add(s17.LessEqual(target).ToInt32x4()).
				Add(s18.LessEqual(target).ToInt32x4().
					Add(s19.LessEqual(target).ToInt32x4())).
				Add(s20.LessEqual(target).ToInt32x4().
					Add(s21.LessEqual(target).ToInt32x4()).
					Add(s22.LessEqual(target).ToInt32x4().
						Add(s23.LessEqual(target).ToInt32x4()))).
				Add(s24.LessEqual(target).ToInt32x4().
					Add(s25.LessEqual(target).ToInt32x4()).
					Add(s26.LessEqual(target).ToInt32x4().
						Add(s27.LessEqual(target).ToInt32x4())).
					Add(s28.LessEqual(target).ToInt32x4().
						Add(s29.LessEqual(target).ToInt32x4()).
						Add(s30.LessEqual(target).ToInt32x4().
							Add(s31.LessEqual(target).ToInt32x4())))))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		drawn := int(*(*int32)(unsafe.Add(topicAt, 4*place)))

		stale := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
		fresh := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		if lastRow, waiting = row, oneHot; v*stale > fresh && drawn == k {
			k = old
			break
		}
		gain := fresh - stale
		k = drawn ^ (drawn^k)&-bit(v*(total+gain) < gain)
		*topic = uint16(k)
	}
	at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
	inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
	(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
	(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
	(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	*stream = random
	return done
}

func resample160(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) (done int) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), *(*i32x4)(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*160, address(z), *stream
	var one, inDoc, inTopic i32x4
	var inWord unsafe.Pointer
	var at int
	for ; at < rowBytes; at += 16 {
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at)))
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	}

	// The token before has drawn topic k, and waits to be put back. At first there is none.
	k, lastRow, waiting := 0, rows, unsafe.Pointer(&s.noneHot)
	for ; done < len(words); done++ {
		row, topic := unsafe.Add(rows, int(words[done])*rowBytes), (*uint16)(unsafe.Add(topics, 2*done))
		old := int(*topic)
		at, one, inWord = old>>2<<4, (*(*i32x4)(unsafe.Add(oneHot, old&3<<4))), row
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Sub(one), (*(*i32x4)(unsafe.Add(size, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))

		factors := address(s.factor) // Read again, or the compiler keeps each vector's address in memory.
		s0 := (*(*i32x4)(unsafe.Add(row, 16*0))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*0))))
		s1 := (*(*i32x4)(unsafe.Add(row, 16*1))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*1)))).Add(s0)
		s2 := (*(*i32x4)(unsafe.Add(row, 16*2))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*2)))).Add(s1)
		s3 := (*(*i32x4)(unsafe.Add(row, 16*3))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*3)))).Add(s2)
		s4 := (*(*i32x4)(unsafe.Add(row, 16*4))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*4)))).Add(s3)
		s5 := (*(*i32x4)(unsafe.Add(row, 16*5))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*5)))).Add(s4)
		s6 := (*(*i32x4)(unsafe.Add(row, 16*6))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*6)))).Add(s5)
		s7 := (*(*i32x4)(unsafe.Add(row, 16*7))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*7)))).Add(s6)
		s8 := (*(*i32x4)(unsafe.Add(row, 16*8))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*8)))).Add(s7)
		s9 := (*(*i32x4)(unsafe.Add(row, 16*9))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*9)))).Add(s8)
		s10 := (*(*i32x4)(unsafe.Add(row, 16*10))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*10)))).Add(s9)
		s11 := (*(*i32x4)(unsafe.Add(row, 16*11))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*11)))).Add(s10)
		s12 := (*(*i32x4)(unsafe.Add(row, 16*12))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*12)))).Add(s11)
		s13 := (*(*i32x4)(unsafe.Add(row, 16*13))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*13)))).Add(s12)
		s14 := (*(*i32x4)(unsafe.Add(row, 16*14))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*14)))).Add(s13)
		s15 := (*(*i32x4)(unsafe.Add(row, 16*15))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*15)))).Add(s14)
		s16 := (*(*i32x4)(unsafe.Add(row, 16*16))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*16)))).Add(s15)
		s17 := (*(*i32x4)(unsafe.Add(row, 16*17))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*17)))).Add(s16)
		s18 := (*(*i32x4)(unsafe.Add(row, 16*18))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*18)))).Add(s17)
		s19 := (*(*i32x4)(unsafe.Add(row, 16*19))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*19)))).Add(s18)
		s20 := (*(*i32x4)(unsafe.Add(row, 16*20))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*20)))).Add(s19)
		s21 := (*(*i32x4)(unsafe.Add(row, 16*21))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*21)))).Add(s20)
		s22 := (*(*i32x4)(unsafe.Add(row, 16*22))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*22)))).Add(s21)
		s23 := (*(*i32x4)(unsafe.Add(row, 16*23))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*23)))).Add(s22)
		s24 := (*(*i32x4)(unsafe.Add(row, 16*24))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*24)))).Add(s23)
		s25 := (*(*i32x4)(unsafe.Add(row, 16*25))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*25)))).Add(s24)
		s26 := (*(*i32x4)(unsafe.Add(row, 16*26))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*26)))).Add(s25)
		s27 := (*(*i32x4)(unsafe.Add(row, 16*27))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*27)))).Add(s26)
		s28 := (*(*i32x4)(unsafe.Add(row, 16*28))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*28)))).Add(s27)
		s29 := (*(*i32x4)(unsafe.Add(row, 16*29))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*29)))).Add(s28)
		s30 := (*(*i32x4)(unsafe.Add(row, 16*30))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*30)))).Add(s29)
		s31 := (*(*i32x4)(unsafe.Add(row, 16*31))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*31)))).Add(s30)
		s32 := (*(*i32x4)(unsafe.Add(row, 16*32))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*32)))).Add(s31)
		s33 := (*(*i32x4)(unsafe.Add(row, 16*33))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*33)))).Add(s32)
		s34 := (*(*i32x4)(unsafe.Add(row, 16*34))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*34)))).Add(s33)
		s35 := (*(*i32x4)(unsafe.Add(row, 16*35))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*35)))).Add(s34)
		s36 := (*(*i32x4)(unsafe.Add(row, 16*36))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*36)))).Add(s35)
		s37 := (*(*i32x4)(unsafe.Add(row, 16*37))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*37)))).Add(s36)
		s38 := (*(*i32x4)(unsafe.Add(row, 16*38))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*38)))).Add(s37)
		s39 := (*(*i32x4)(unsafe.Add(row, 16*39))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*39)))).Add(s38)
		lanes := s39

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		total, bits := end2+lanes.GetElem(3), random.Uint64()
		u, v := float32(int32(bits>>40))*0x1p-24, float32(int32(bits&(1<<24-1)))*0x1p-24
		target := splatF32(u * total).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := s0.LessEqual(target).ToInt32x4().
			Add(s1.LessEqual(target).ToInt32x4()).
			Add(s2.LessEqual(target).ToInt32x4().
				Add(s3.LessEqual(target).ToInt32x4().
					Add(s4.LessEqual(target).ToInt32x4()))).
			Add(s5.LessEqual(target).ToInt32x4().
				Add(s6.LessEqual(target).ToInt32x4()).
				Add(s7.LessEqual(target).ToInt32x4().
					Add(s8.LessEqual(target).ToInt32x4().
						Add(s9.LessEqual(target).ToInt32x4())))).
			Add(s10.LessEqual(target).ToInt32x4().
				Add(s11.LessEqual(target).ToInt32x4()).
				Add(s12.LessEqual(target).ToInt32x4().
					Add(s13.LessEqual(target).ToInt32x4().
						Add(s14.LessEqual(target).ToInt32x4()))).
				Add(s15.LessEqual(target).ToInt32x4().
					Add(s16.LessEqual(target).ToInt32x4()).
					Add(s17.LessEqual(target).ToInt32x4().
						Add(s18.LessEqual(target).ToInt32x4().
							Add(s19.LessEqual(target).ToInt32x4()))))).
			Add(s20.LessEqual(target).ToInt32x4().
				Add(s21.LessEqual(target).ToInt32x4()).
				Add(s22.LessEqual(target).ToInt32x4().
					Add(s23.LessEqual(target).ToInt32x4().
						Add(s24.LessEqual(target).ToInt32x4()))).
				Add(s25.LessEqual(target).ToInt32x4().
					Add(s26.LessEqual(target).ToInt32x4()).
					Add(s27.LessEqual(target).ToInt32x4().
						Add(s28.LessEqual(target).ToInt32x4().
							Add(s29.LessEqual(target).ToInt32x4())))).
				Add(s30.LessEqual(target).ToInt32x4().
					Add(s31.LessEqual(target).ToInt32x4()).
					Add(s32.LessEqual(target).ToInt32x4().
						Add(s33.LessEqual(target).ToInt32x4().
							Add(s34.LessEqual(target).ToInt32x4()))).
					Add(s35.LessEqual(target).ToInt32x4().
						Add(s36.LessEqual(target).ToInt32x4()).
						Add(s37.LessEqual(target).ToInt32x4().
							Add(s38.LessEqual(target).ToInt32x4().
								Add(s39.LessEqual(target).ToInt32x4()))))))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		drawn := int(*(*int32)(unsafe.Add(topicAt, 4*place)))

		stale := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
		fresh := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		if lastRow, waiting = row, oneHot; v*stale > fresh && drawn == k {
			k = old
			break
		}
		gain := fresh - stale
		k = drawn ^ (drawn^k)&-bit(v*(total+gain) < gain)
		*topic = uint16(k)
	}
	at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
	inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
	(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
	(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
	(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	*stream = random
	return done
}

func resample200(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) (done int) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), *(*i32x4)(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*200, address(z), *stream
	var one, inDoc, inTopic i32x4
	var inWord unsafe.Pointer
	var at int
	for ; at < rowBytes; at += 16 {
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at)))
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	}

	// The token before has drawn topic k, and waits to be put back. At first there is none.
	k, lastRow, waiting := 0, rows, unsafe.Pointer(&s.noneHot)
	for ; done < len(words); done++ {
		row, topic := unsafe.Add(rows, int(words[done])*rowBytes), (*uint16)(unsafe.Add(topics, 2*done))
		old := int(*topic)
		at, one, inWord = old>>2<<4, (*(*i32x4)(unsafe.Add(oneHot, old&3<<4))), row
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Sub(one), (*(*i32x4)(unsafe.Add(size, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))

		factors := address(s.factor) // Read again, or the compiler keeps each vector's address in memory.
		s0 := (*(*i32x4)(unsafe.Add(row, 16*0))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*0))))
		s1 := (*(*i32x4)(unsafe.Add(row, 16*1))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*1)))).Add(s0)
		s2 := (*(*i32x4)(unsafe.Add(row, 16*2))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*2)))).Add(s1)
		s3 := (*(*i32x4)(unsafe.Add(row, 16*3))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*3)))).Add(s2)
		s4 := (*(*i32x4)(unsafe.Add(row, 16*4))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*4)))).Add(s3)
		s5 := (*(*i32x4)(unsafe.Add(row, 16*5))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*5)))).Add(s4)
		s6 := (*(*i32x4)(unsafe.Add(row, 16*6))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*6)))).Add(s5)
		s7 := (*(*i32x4)(unsafe.Add(row, 16*7))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*7)))).Add(s6)
		s8 := (*(*i32x4)(unsafe.Add(row, 16*8))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*8)))).Add(s7)
		s9 := (*(*i32x4)(unsafe.Add(row, 16*9))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*9)))).Add(s8)
		s10 := (*(*i32x4)(unsafe.Add(row, 16*10))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*10)))).Add(s9)
		s11 := (*(*i32x4)(unsafe.Add(row, 16*11))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*11)))).Add(s10)
		s12 := (*(*i32x4)(unsafe.Add(row, 16*12))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*12)))).Add(s11)
		s13 := (*(*i32x4)(unsafe.Add(row, 16*13))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*13)))).Add(s12)
		s14 := (*(*i32x4)(unsafe.Add(row, 16*14))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*14)))).Add(s13)
		s15 := (*(*i32x4)(unsafe.Add(row, 16*15))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*15)))).Add(s14)
		s16 := (*(*i32x4)(unsafe.Add(row, 16*16))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*16)))).Add(s15)
		s17 := (*(*i32x4)(unsafe.Add(row, 16*17))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*17)))).Add(s16)
		s18 := (*(*i32x4)(unsafe.Add(row, 16*18))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*18)))).Add(s17)
		s19 := (*(*i32x4)(unsafe.Add(row, 16*19))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*19)))).Add(s18)
		s20 := (*(*i32x4)(unsafe.Add(row, 16*20))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*20)))).Add(s19)
		s21 := (*(*i32x4)(unsafe.Add(row, 16*21))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*21)))).Add(s20)
		s22 := (*(*i32x4)(unsafe.Add(row, 16*22))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*22)))).Add(s21)
		s23 := (*(*i32x4)(unsafe.Add(row, 16*23))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*23)))).Add(s22)
		s24 := (*(*i32x4)(unsafe.Add(row, 16*24))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*24)))).Add(s23)
		s25 := (*(*i32x4)(unsafe.Add(row, 16*25))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*25)))).Add(s24)
		s26 := (*(*i32x4)(unsafe.Add(row, 16*26))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*26)))).Add(s25)
		s27 := (*(*i32x4)(unsafe.Add(row, 16*27))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*27)))).Add(s26)
		s28 := (*(*i32x4)(unsafe.Add(row, 16*28))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*28)))).Add(s27)
		s29 := (*(*i32x4)(unsafe.Add(row, 16*29))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*29)))).Add(s28)
		s30 := (*(*i32x4)(unsafe.Add(row, 16*30))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*30)))).Add(s29)
		s31 := (*(*i32x4)(unsafe.Add(row, 16*31))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*31)))).Add(s30)
		s32 := (*(*i32x4)(unsafe.Add(row, 16*32))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*32)))).Add(s31)
		s33 := (*(*i32x4)(unsafe.Add(row, 16*33))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*33)))).Add(s32)
		s34 := (*(*i32x4)(unsafe.Add(row, 16*34))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*34)))).Add(s33)
		s35 := (*(*i32x4)(unsafe.Add(row, 16*35))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*35)))).Add(s34)
		s36 := (*(*i32x4)(unsafe.Add(row, 16*36))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*36)))).Add(s35)
		s37 := (*(*i32x4)(unsafe.Add(row, 16*37))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*37)))).Add(s36)
		s38 := (*(*i32x4)(unsafe.Add(row, 16*38))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*38)))).Add(s37)
		s39 := (*(*i32x4)(unsafe.Add(row, 16*39))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*39)))).Add(s38)
		s40 := (*(*i32x4)(unsafe.Add(row, 16*40))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*40)))).Add(s39)
		s41 := (*(*i32x4)(unsafe.Add(row, 16*41))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*41)))).Add(s40)
		s42 := (*(*i32x4)(unsafe.Add(row, 16*42))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*42)))).Add(s41)
		s43 := (*(*i32x4)(unsafe.Add(row, 16*43))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*43)))).Add(s42)
		s44 := (*(*i32x4)(unsafe.Add(row, 16*44))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*44)))).Add(s43)
		s45 := (*(*i32x4)(unsafe.Add(row, 16*45))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*45)))).Add(s44)
		s46 := (*(*i32x4)(unsafe.Add(row, 16*46))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*46)))).Add(s45)
		s47 := (*(*i32x4)(unsafe.Add(row, 16*47))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*47)))).Add(s46)
		s48 := (*(*i32x4)(unsafe.Add(row, 16*48))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*48)))).Add(s47)
		s49 := (*(*i32x4)(unsafe.Add(row, 16*49))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, 16*49)))).Add(s48)
		lanes := s49

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		total, bits := end2+lanes.GetElem(3), random.Uint64()
		u, v := float32(int32(bits>>40))*0x1p-24, float32(int32(bits&(1<<24-1)))*0x1p-24
		target := splatF32(u * total).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := s0.LessEqual(target).ToInt32x4().
			Add(s1.LessEqual(target).ToInt32x4().
				Add(s2.LessEqual(target).ToInt32x4())).
			Add(s3.LessEqual(target).ToInt32x4().
				Add(s4.LessEqual(target).ToInt32x4().
					Add(s5.LessEqual(target).ToInt32x4()))).
			Add(s6.LessEqual(target).ToInt32x4().
				Add(s7.LessEqual(target).ToInt32x4().
					Add(s8.LessEqual(target).ToInt32x4())).
				Add(s9.LessEqual(target).ToInt32x4().
					Add(s10.LessEqual(target).ToInt32x4().
						Add(s11.LessEqual(target).ToInt32x4())))).
			Add(s12.LessEqual(target).ToInt32x4().
				Add(s13.LessEqual(target).ToInt32x4().
					Add(s14.LessEqual(target).ToInt32x4())).
				Add(s15.LessEqual(target).ToInt32x4().
					Add(s16.LessEqual(target).ToInt32x4().
						Add(s17.LessEqual(target).ToInt32x4()))).
				Add(s18.LessEqual(target).ToInt32x4().
					Add(s19.LessEqual(target).ToInt32x4().
						Add(s20.LessEqual(target).ToInt32x4())).
					Add(s21.LessEqual(target).ToInt32x4().
						Add(s22.LessEqual(target).ToInt32x4()).
						Add(s23.LessEqual(target).ToInt32x4().
							Add(s24.LessEqual(target).ToInt32x4()))))).
			Add(s25.LessEqual(target).ToInt32x4().
				Add(s26.LessEqual(target).ToInt32x4().
					Add(s27.LessEqual(target).ToInt32x4())).
				Add(s28.LessEqual(target).ToInt32x4().
					Add(s29.LessEqual(target).ToInt32x4().
						Add(s30.LessEqual(target).ToInt32x4()))).
				Add(s31.LessEqual(target).ToInt32x4().
					Add(s32.LessEqual(target).ToInt32x4().
						Add(s33.LessEqual(target).ToInt32x4())).
					Add(s34.LessEqual(target).ToInt32x4().
						Add(s35.LessEqual(target).ToInt32x4().
							Add(s36.LessEqual(target).ToInt32x4())))).
				Add(s37.LessEqual(target).ToInt32x4().
					Add(s38.LessEqual(target).ToInt32x4().
						Add(s39.LessEqual(target).ToInt32x4())).
					Add(s40.LessEqual(target).ToInt32x4().
						Add(s41.LessEqual(target).ToInt32x4().
							Add(s42.LessEqual(target).ToInt32x4()))).
					Add(s43.LessEqual(target).ToInt32x4().
						Add(s44.LessEqual(target).ToInt32x4().
							Add(s45.LessEqual(target).ToInt32x4())).
						Add(s46.LessEqual(target).ToInt32x4().
							Add(s47.LessEqual(target).ToInt32x4()).
							Add(s48.LessEqual(target).ToInt32x4().
								Add(s49.LessEqual(target).ToInt32x4()))))))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		drawn := int(*(*int32)(unsafe.Add(topicAt, 4*place)))

		stale := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
		fresh := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		if lastRow, waiting = row, oneHot; v*stale > fresh && drawn == k {
			k = old
			break
		}
		gain := fresh - stale
		k = drawn ^ (drawn^k)&-bit(v*(total+gain) < gain)
		*topic = uint16(k)
	}
	at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
	inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
	(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
	(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
	(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	*stream = random
	return done
}

func resampleBlocks(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) (done int) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), *(*i32x4)(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*len(docTopic), address(z), *stream
	var one, inDoc, inTopic i32x4
	var inWord unsafe.Pointer
	var at int
	for ; at < rowBytes; at += 16 {
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at)))
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	}

	// The token before has drawn topic k, and waits to be put back. At first there is none.
	k, lastRow, waiting := 0, rows, unsafe.Pointer(&s.noneHot)
	for ; done < len(words); done++ {
		row, topic := unsafe.Add(rows, int(words[done])*rowBytes), (*uint16)(unsafe.Add(topics, 2*done))
		old := int(*topic)
		at, one, inWord = old>>2<<4, (*(*i32x4)(unsafe.Add(oneHot, old&3<<4))), row
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Sub(one), (*(*i32x4)(unsafe.Add(size, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Sub(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))

		factors := address(s.factor) // Read again, or the compiler keeps each vector's address in memory.
		lanes, sums := splatF32(0), address(s.sums)
		for block := 0; block < rowBytes; block += 4 * 40 {
			s0 := (*(*i32x4)(unsafe.Add(row, block+16*0))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, block+16*0)))).Add(lanes)
			s1 := (*(*i32x4)(unsafe.Add(row, block+16*1))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, block+16*1)))).Add(s0)
			s2 := (*(*i32x4)(unsafe.Add(row, block+16*2))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, block+16*2)))).Add(s1)
			s3 := (*(*i32x4)(unsafe.Add(row, block+16*3))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, block+16*3)))).Add(s2)
			s4 := (*(*i32x4)(unsafe.Add(row, block+16*4))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, block+16*4)))).Add(s3)
			s5 := (*(*i32x4)(unsafe.Add(row, block+16*5))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, block+16*5)))).Add(s4)
			s6 := (*(*i32x4)(unsafe.Add(row, block+16*6))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, block+16*6)))).Add(s5)
			s7 := (*(*i32x4)(unsafe.Add(row, block+16*7))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, block+16*7)))).Add(s6)
			s8 := (*(*i32x4)(unsafe.Add(row, block+16*8))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, block+16*8)))).Add(s7)
			s9 := (*(*i32x4)(unsafe.Add(row, block+16*9))).ConvertToFloat32().Add(eta).Mul((*(*f32x4)(unsafe.Add(factors, block+16*9)))).Add(s8)
			(*(*f32x4)(unsafe.Add(sums, block+16*0))) = s0
			(*(*f32x4)(unsafe.Add(sums, block+16*1))) = s1
			(*(*f32x4)(unsafe.Add(sums, block+16*2))) = s2
			(*(*f32x4)(unsafe.Add(sums, block+16*3))) = s3
			(*(*f32x4)(unsafe.Add(sums, block+16*4))) = s4
			(*(*f32x4)(unsafe.Add(sums, block+16*5))) = s5
			(*(*f32x4)(unsafe.Add(sums, block+16*6))) = s6
			(*(*f32x4)(unsafe.Add(sums, block+16*7))) = s7
			(*(*f32x4)(unsafe.Add(sums, block+16*8))) = s8
			(*(*f32x4)(unsafe.Add(sums, block+16*9))) = s9
			lanes = s9
		}

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		total, bits := end2+lanes.GetElem(3), random.Uint64()
		u, v := float32(int32(bits>>40))*0x1p-24, float32(int32(bits&(1<<24-1)))*0x1p-24
		target := splatF32(u * total).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		var passed i32x4
		for block := 0; block < rowBytes; block += 4 * 40 {
			s0 := (*(*f32x4)(unsafe.Add(sums, block+16*0)))
			s1 := (*(*f32x4)(unsafe.Add(sums, block+16*1)))
			s2 := (*(*f32x4)(unsafe.Add(sums, block+16*2)))
			s3 := (*(*f32x4)(unsafe.Add(sums, block+16*3)))
			s4 := (*(*f32x4)(unsafe.Add(sums, block+16*4)))
			s5 := (*(*f32x4)(unsafe.Add(sums, block+16*5)))
			s6 := (*(*f32x4)(unsafe.Add(sums, block+16*6)))
			s7 := (*(*f32x4)(unsafe.Add(sums, block+16*7)))
			s8 := (*(*f32x4)(unsafe.Add(sums, block+16*8)))
			s9 := (*(*f32x4)(unsafe.Add(sums, block+16*9)))
			passed = passed.Add(s0.LessEqual(target).ToInt32x4().
				Add(s1.LessEqual(target).ToInt32x4()).
				Add(s2.LessEqual(target).ToInt32x4().
					Add(s3.LessEqual(target).ToInt32x4().
						Add(s4.LessEqual(target).ToInt32x4()))).
				Add(s5.LessEqual(target).ToInt32x4().
					Add(s6.LessEqual(target).ToInt32x4()).
					Add(s7.LessEqual(target).ToInt32x4().
						Add(s8.LessEqual(target).ToInt32x4().
							Add(s9.LessEqual(target).ToInt32x4())))))
		}
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		drawn := int(*(*int32)(unsafe.Add(topicAt, 4*place)))

		stale := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
		inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
		(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
		(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
		(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
		fresh := (float32(*(*int32)(unsafe.Add(row, 4*k))) + s.eta) * *(*float32)(unsafe.Add(factor, 4*k))
		if lastRow, waiting = row, oneHot; v*stale > fresh && drawn == k {
			k = old
			break
		}
		gain := fresh - stale
		k = drawn ^ (drawn^k)&-bit(v*(total+gain) < gain)
		*topic = uint16(k)
	}
	at, one, inWord = k>>2<<4, (*(*i32x4)(unsafe.Add(waiting, k&3<<4))), lastRow
	inDoc, inTopic = (*(*i32x4)(unsafe.Add(doc, at))).Add(one), (*(*i32x4)(unsafe.Add(size, at))).Add(one)
	(*(*i32x4)(unsafe.Add(inWord, at))) = (*(*i32x4)(unsafe.Add(inWord, at))).Add(one)
	(*(*i32x4)(unsafe.Add(doc, at))), (*(*i32x4)(unsafe.Add(size, at))) = inDoc, inTopic
	(*(*f32x4)(unsafe.Add(factor, at))) = inDoc.And(weighed).ConvertToFloat32().Add((*(*f32x4)(unsafe.Add(alpha, at)))).Div(inTopic.ConvertToFloat32().Add(vocabEta))
	*stream = random
	return done
}
